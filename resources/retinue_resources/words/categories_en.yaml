# Words that point to a category, separated by commas. Case, apostrophes and plurals do not matter.
#   names  the category itself: "how much on eating out" asks about all of it
#   goods  what was bought. The first six are the examples for choosing by meaning
#   shops  where it was bought
#   hints  words with other common meanings, which alone do not show that money was spent

food:
  names: food, dining, dining out, eating out, eat out, out to eat, restaurants, meals,
    food and drink, eating
  goods: lunch, coffee, pizza, noodle soup, dessert, cocktails, breakfast, brunch, dinner, supper,
    snack, takeout, take out, takeaway, fast food, street food, food delivery, latte, cappuccino,
    espresso, americano, flat white, mocha, macchiato, cortado, cold brew, frappuccino, matcha, chai,
    tea, boba, bubble tea, smoothie, juice, soda, coke, lemonade, milkshake, hot chocolate, kombucha,
    energy drink, red bull, bottled water, bottle of water, drinks, beer, pint, wine, margarita,
    whiskey, happy hour, bar tab, burger, cheeseburger, hamburger, fries, hot dog, sandwich, sub,
    wrap, panini, bagel, croissant, muffin, donut, doughnut, pastry, cookie, brownie, scone, cake,
    cupcake, pie, pancakes, waffles, crepe, ice cream, gelato, froyo, candy, chocolate, gum, chips,
    popcorn, pretzel, taco, burrito, quesadilla, nachos, sushi, ramen, pho, pad thai, curry, noodles,
    dumplings, dim sum, hot pot, hotpot, fried rice, fried chicken, wings, nuggets, bbq, barbecue,
    steak, kebab, shawarma, falafel, gyro, poke, salad, soup, tapas, buffet, bento, banh mi, biryani,
    fish and chips, meal deal, protein bar, granola bar, brekkie, bfast, oysters, toast, empanada,
    iced coffee, iced tea, milk tea, sweet tea, cuppa, frappe, horchata, lassi, slushie, slurpee,
    pepsi, dr pepper, mountain dew, fanta, gatorade, lucozade, root beer, ginger ale, seltzer,
    sparkling water, protein shake, lager, ale, ipa, guinness, cider, prosecco, champagne, sangria,
    mimosa, martini, mojito, negroni, spritz, vodka, gin, rum, tequila, bourbon, whisky, soju, booze,
    mocktail, bevvies, big mac, whopper, happy meal, mcflurry, mcmuffin, cheesesteak, hoagie, blt,
    grilled cheese, pastrami, lobster roll, corn dog, onion rings, hash browns, tater tots,
    mac and cheese, meatloaf, meatballs, brisket, pulled pork, chicken tenders, chicken wings, gumbo,
    jambalaya, chowder, poutine, fry up, full english, sunday roast, roast dinner, carvery,
    sausage roll, bacon roll, butty, sarnie, toastie, cornish pasty, scotch egg, jacket potato,
    bangers and mash, cream tea, enchiladas, fajitas, tamales, tostada, carnitas, birria, guacamole,
    guac, churros, arepa, pupusa, ceviche, paella, lasagna, lasagne, spaghetti, carbonara, ravioli,
    gnocchi, risotto, calzone, garlic bread, sashimi, tempura, teriyaki, katsu, udon, soba, gyoza,
    onigiri, omakase, hibachi, bibimbap, bulgogi, kbbq, tteokbokki, chow mein, lo mein, wonton,
    spring rolls, egg rolls, orange chicken, peking duck, stir fry, laksa, satay, tom yum,
    tikka masala, korma, vindaloo, tandoori, butter chicken, naan, samosa, dosa, doner, souvlaki,
    mezze, jerk chicken, jollof, pierogi, schnitzel, bratwurst, quiche, fondue, calamari, acai,
    poke bowl, appetizer, entree, cheesecake, tiramisu, macaron, eclair, cannoli, baklava,
    cinnamon roll, pain au chocolat, flapjack, sundae, sorbet, frozen yogurt, popsicle, ice lolly,
    mochi, crisps, biscuits, oreos, doritos, pringles, cheetos, snickers, kit kat, haribo, skittles,
    jerky, trail mix, school lunch, room service, thai food, chinese food, indian food, mexican food,
    munchies
  shops: starbucks, sbux, dunkin, peets, blue bottle, tim hortons, costa, pret, greggs, nandos,
    mcdonalds, mcd, maccas, burger king, wendys, kfc, popeyes, chick fil a, chickfila, taco bell,
    chipotle, qdoba, panera, sweetgreen, cava, shake shack, five guys, in n out, dominos, pizza hut,
    papa johns, little caesars, panda express, olive garden, applebees, ihop, dennys, arbys,
    dairy queen, jimmy johns, jersey mikes, wingstop, krispy kreme, jamba, dutch bros, whataburger,
    doordash, door dash, uber eats, ubereats, grubhub, postmates, deliveroo, just eat, seamless,
    cafe, coffee shop, diner, bistro, pub, bar, brewery, bakery, deli, cafeteria, canteen,
    food truck, food court, vending machine, pizzeria, steakhouse, taqueria, caffe nero,
    caribou coffee, philz, timmies, mickey ds, maccies, carls jr, hardees, jack in the box,
    sonic drive in, culvers, white castle, smashburger, steak n shake, raising canes, zaxbys,
    bojangles, el pollo loco, del taco, firehouse subs, potbelly, quiznos, blaze pizza, mod pizza,
    papa murphys, sbarro, chilis, red lobster, red robin, texas roadhouse, outback steakhouse,
    cracker barrel, waffle house, cheesecake factory, buffalo wild wings, bdubs, tgi fridays,
    pf changs, benihana, golden corral, bob evans, hooters, baskin robbins, cold stone,
    ben and jerrys, crumbl, cinnabon, auntie annes, smoothie king, tropical smoothie, gong cha,
    chatime, jollibee, einstein bros, pret a manger, wagamama, itsu, yo sushi, pizza express, zizzi,
    prezzo, franco manca, dishoom, wahaca, toby carvery, wetherspoons, brewdog, too good to go,
    chippy, chip shop, curry house, gastropub, tavern, taproom, brasserie, trattoria, izakaya,
    patisserie, creperie, eatery, drive thru, dining hall, concession stand
  hints: ate, eat, drank, thai, chinese, indian, mexican, italian, korean, grill, kitchen, tip, bowl,
    slice, water, vietnamese, japanese, greek, turkish, lebanese, ethiopian, caribbean,
    mediterranean, tex mex, fried, grilled, roasted, baked, spicy, platter, combo, shake, brew, nosh,
    grub, pudding, ribs

groceries:
  names: groceries, grocery shopping, food shopping, food shop, grocery run
  goods: vegetables, fruit, milk, eggs, raw meat, dish soap, bread, butter, cheese, yogurt, yoghurt,
    cream, oat milk, cereal, oats, oatmeal, rice, pasta, flour, sugar, salt, spices, olive oil,
    cooking oil, honey, jam, peanut butter, meat, chicken, beef, pork, lamb, bacon, ham, sausage,
    turkey, fish, salmon, shrimp, tuna, tofu, veggies, veg, produce, apples, bananas, oranges,
    grapes, berries, strawberries, blueberries, avocado, lemon, mango, peach, watermelon, cherries,
    tomato, potato, onion, garlic, carrot, lettuce, spinach, broccoli, mushroom, beans, nuts,
    coffee beans, baby formula, baby food, toilet paper, paper towels, tissues, detergent,
    trash bags, cleaning supplies, household supplies, weekly shop, big shop, meal kit, loaf,
    almond milk, soy milk, coconut milk, half and half, creamer, sour cream, cream cheese, margarine,
    cheddar, mozzarella, parmesan, feta, kefir, sourdough, baguette, tortillas, pita, crumpets,
    granola, muesli, cornflakes, cheerios, weetabix, crackers, quinoa, couscous, lentils, chickpeas,
    baked beans, canned goods, frozen food, frozen pizza, ready meal, fish fingers, ketchup,
    mayonnaise, mustard, vinegar, soy sauce, hot sauce, pasta sauce, pesto, salsa, hummus,
    salad dressing, maple syrup, nutella, marmite, marmalade, pickles, kimchi, yeast, baking soda,
    baking powder, cinnamon, seasoning, stock cubes, broth, tea bags, ground coffee, instant coffee,
    coffee pods, k cups, ground beef, mince, chicken breast, chicken thighs, rotisserie chicken,
    pork chops, veal, venison, salami, pepperoni, chorizo, prosciutto, cold cuts, deli meat,
    lunch meat, seafood, prawns, haddock, tilapia, trout, mackerel, sardines, crab, scallops,
    mussels, clams, pears, plums, apricots, nectarines, tangerines, satsumas, grapefruit, pineapple,
    melon, cantaloupe, papaya, pomegranate, raspberries, blackberries, cranberries, figs, raisins,
    coconut, cucumber, celery, cabbage, cauliflower, kale, arugula, asparagus, zucchini, courgette,
    eggplant, aubergine, bell pepper, jalapeno, sweetcorn, corn, peas, leeks, scallions, shallots,
    radish, beets, beetroot, parsnips, turnips, pumpkin, butternut squash, yams, spuds,
    brussels sprouts, bok choy, cilantro, coriander, parsley, almonds, cashews, walnuts, pistachios,
    chia seeds, loo roll, toilet roll, kitchen roll, kleenex, napkins, paper plates, bin bags,
    bin liners, garbage bags, ziploc, tin foil, aluminum foil, cling film, plastic wrap,
    washing up liquid, washing powder, laundry detergent, fabric softener, dryer sheets,
    dishwasher tablets, tide pods, bleach, clorox, lysol, windex, disinfectant, sponges,
    air freshener, pantry staples
  shops: supermarket, grocery store, farmers market, butcher, greengrocer, corner shop, bodega,
    convenience store, costco, trader joes, tjs, whole foods, wholefoods, safeway, kroger, aldi,
    lidl, publix, wegmans, heb, h e b, albertsons, sprouts, food lion, stop and shop, meijer, ralphs,
    shoprite, winco, sams club, h mart, hmart, instacart, hellofresh, amazon fresh, tesco,
    sainsburys, asda, waitrose, morrisons, ocado, woolworths, woolies, coles, loblaws, carrefour,
    walmart, 7 eleven, grocer, fishmonger, farm shop, asian market, food mart, mini mart, newsagent,
    off licence, vons, fred meyer, king soopers, harris teeter, giant eagle, giant food, hy vee,
    winn dixie, piggly wiggly, hannaford, market basket, price chopper, jewel osco, food 4 less,
    save a lot, grocery outlet, smart and final, stater bros, raleys, schnucks, weis markets,
    fresh market, erewhon, 99 ranch, patel brothers, bjs wholesale, freshdirect, shipt, gopuff,
    thrive market, misfits market, blue apron, home chef, hello fresh, gousto, farmfoods, budgens,
    costcutter, londis, m&s food, coop food, sainos, sobeys
  hints: market

transport:
  names: transport, transportation, transit, commute, commuting, getting around, public transport
  goods: taxi, bus fare, gasoline, parking, train ticket, car repair, cab, rideshare, bus, subway,
    metro, tube, tram, train, ferry, rail, light rail, shuttle, fare, bus pass, metro card,
    metrocard, oyster card, clipper card, travelcard, railcard, gas, petrol, diesel, fuel, fill up,
    filled up, tank of gas, ev charging, supercharger, toll, ezpass, e zpass, ez pass,
    parking ticket, speeding ticket, parking meter, valet, car wash, oil change, tires, tyres,
    brakes, car insurance, auto insurance, car payment, car service, car registration, bike repair,
    bike share, bike rental, scooter, uber, ubered, lyft, rickshaw, minicab, black cab, tuk tuk, streetcar,
    monorail, cable car, bus ticket, coach ticket, rail ticket, subway ticket, transit pass,
    park and ride, oyster top up, omny, charlie card, ventra, smartrip, orca card, unleaded,
    gas money, car charging, congestion charge, ulez, dart charge, fastrak, sunpass, turnpike,
    car park, parking permit, parking fine, traffic ticket, road tax, car tax, mot test, smog check,
    emissions test, car inspection, license plates, drivers license, driving licence, car lease,
    car loan, auto loan, auto repair, car maintenance, car parts, car battery, car detailing,
    brake pads, wheel alignment, tire rotation, puncture, spark plugs, alternator, muffler,
    catalytic converter, timing belt, wiper blades, windshield, windscreen, headlight, motor oil,
    engine oil, antifreeze, coolant, screenwash, adblue, towing, tow truck, roadside assistance,
    breakdown cover, inner tube, bike service, uberx, carpool
  shops: gas station, petrol station, shell, chevron, exxon, bp, texaco, sunoco, arco, amtrak, bart,
    caltrain, mta, tfl, greyhound, megabus, flixbus, citi bike, citibike, zipcar, waymo, mechanic,
    jiffy lube, autozone, dmv, esso, exxonmobil, valero, citgo, conoco, phillips 66, murphy usa,
    amoco, chargepoint, evgo, electrify america, pod point, valvoline, meineke, pep boys, firestone,
    goodyear, discount tire, oreilly auto, advance auto, napa auto, safelite, kwik fit, halfords,
    auto body shop, geico, dvla, ringgo, parkmobile, spothero, paybyphone, justpark, ncp, trainline,
    national rail, national express, arriva, lner, gwr, avanti west coast, thameslink, scotrail,
    southern rail, dlr, overground, nj transit, lirr, metro north, mbta, septa, wmata, metra, muni,
    divvy bike, bluebikes, santander cycles, lime bike, addison lee
  hints: ride, car, bike, lime, bolt, garage, tank

shopping:
  names: shopping, online shopping
  goods: clothes, shoes, electronics, furniture, cosmetics, kitchen tools, clothing, shirt, t shirt,
    tshirt, blouse, jeans, pants, trousers, shorts, skirt, dress, suit, jacket, coat, sweater,
    jumper, hoodie, leggings, socks, underwear, bra, pajamas, swimsuit, hat, cap, scarf, gloves,
    belt, sneakers, trainers, boots, sandals, heels, slippers, bag, handbag, backpack, purse,
    suitcase, luggage, sunglasses, jewelry, jewellery, necklace, earrings, bracelet, umbrella,
    new phone, iphone, ipad, macbook, laptop, computer, tablet, kindle, monitor, keyboard, mouse,
    headphones, earbuds, airpods, speaker, charger, cable, phone case, screen protector, batteries,
    camera, printer, printer ink, hard drive, ssd, apple watch, tv, vacuum, blender, microwave,
    kettle, toaster, air fryer, coffee maker, coffee machine, coffee table, fridge, sofa, couch,
    desk, chair, lamp, rug, mattress, pillow, blanket, sheets, towels, curtains, bookshelf, mug,
    water bottle, pan, candle, plant, light bulb, makeup, lipstick, mascara, perfume, skincare,
    moisturizer, sunscreen, shampoo, conditioner, soap, toothpaste, toothbrush, deodorant, razor,
    toiletries, diapers, nappies, wipes, toy, lego, stationery, pen, office supplies, dog food,
    cat food, pet food, cat litter, yoga mat, tent, helmet, new bike, cardigan, sweatshirt,
    sweatpants, joggers, tracksuit, blazer, parka, raincoat, fleece, tank top, crop top, polo shirt,
    chinos, dungarees, jumpsuit, tuxedo, necktie, gown, outfit, costume, boxers, knickers, lingerie,
    pyjamas, bathrobe, bikini, swim trunks, activewear, gym clothes, onesie, beanie, mittens,
    loafers, flip flops, wellies, crocs, uggs, birkenstocks, cleats, insoles, tote, rucksack, duffel,
    briefcase, pendant, brooch, cufflinks, wristwatch, smartwatch, smartphone, fitbit, garmin,
    airtag, chromebook, imac, webcam, microphone, headset, soundbar, projector, router, modem,
    power bank, power strip, extension cord, adapter, dongle, usb, hdmi, sd card, flash drive,
    graphics card, gpu, motherboard, tripod, gopro, drone, television, roku, fire stick, toner,
    calculator, dishwasher, washing machine, tumble dryer, refrigerator, freezer, air conditioner,
    air purifier, humidifier, dehumidifier, space heater, ceiling fan, roomba, hoover, slow cooker,
    rice cooker, pressure cooker, instant pot, food processor, stand mixer, espresso machine, juicer,
    skillet, saucepan, wok, cookware, cutlery, utensils, cutting board, chopping board, tupperware,
    lunch box, thermos, tumbler, wine glasses, dinnerware, ironing board, laundry basket, hangers,
    mop, broom, trash can, duvet, comforter, quilt, bedding, pillowcase, cushion, bed frame,
    nightstand, dresser, wardrobe, bookcase, shelves, armchair, recliner, futon, dining table, vase,
    picture frame, doormat, bath mat, home decor, houseplant, fairy lights, christmas tree,
    concealer, eyeliner, eyeshadow, lip gloss, lip balm, chapstick, bronzer, nail polish, serum,
    cleanser, face wash, face cream, hand cream, eye cream, moisturiser, lotion, sun cream,
    body wash, shower gel, bath bomb, cologne, aftershave, shaving cream, hair dye, hairspray,
    hair gel, hair dryer, straightener, hairbrush, mouthwash, floss, tampons, sanitary pads,
    cotton buds, q tips, stroller, pram, pushchair, bassinet, car seat, high chair, baby monitor,
    baby bottle, pacifier, huggies, doll, teddy bear, plushie, action figure, funko, hot wheels,
    kibble, dog treats, cat treats, dog bed, leash, litter box, cat tree, bird seed, fish food,
    fish tank, screwdriver, wrench, pliers, power drill, toolbox, tape measure, flashlight,
    duct tape, scissors, stapler, pencils, envelopes, yarn, craft supplies, art supplies,
    sewing machine, dumbbells, kettlebell, treadmill, sleeping bag, skateboard, fishing rod,
    tennis racket, golf clubs
  shops: amazon, ebay, etsy, target, ikea, best buy, bestbuy, apple store, temu, shein, aliexpress,
    wayfair, zara, h&m, uniqlo, old navy, primark, asos, nike, adidas, lululemon, macys, nordstrom,
    kohls, tj maxx, tjmaxx, marshalls, rei, decathlon, sephora, ulta, muji, argos, john lewis,
    staples, dollar tree, dollar store, thrift store, goodwill, mall, petco, petsmart, chewy, amzn,
    alibaba, tiktok shop, facebook marketplace, poshmark, depop, vinted, mercari, thredup, stockx,
    zappos, qvc, newegg, micro center, samsung, lenovo, logitech, anker, bose, sonos, dyson,
    bloomingdales, neiman marcus, jcpenney, dillards, ross dress for less, tk maxx, homegoods,
    homesense, five below, dollar general, family dollar, big lots, poundland, b&m, home bargains,
    wilko, dunelm, selfridges, harrods, debenhams, marks and spencer, m&s, matalan, river island,
    boohoo, jd sports, sports direct, foot locker, dicks sporting goods, bass pro, cabelas,
    north face, under armour, new balance, reebok, skechers, asics, hoka, doc martens, j crew,
    banana republic, abercrombie, hollister, american eagle, urban outfitters, anthropologie,
    madewell, aritzia, everlane, forever 21, victorias secret, gymshark, carhartt, ralph lauren,
    calvin klein, gucci, prada, chanel, dior, louis vuitton, swarovski, bath and body works,
    glossier, cerave, maybelline, loreal, pottery barn, west elm, crate and barrel, williams sonoma,
    container store, hobby lobby, hobbycraft, office depot, officemax, ryman, smyths, pets at home,
    daiso, miniso, charity shop, department store, outlet mall, garage sale, yard sale, flea market,
    car boot sale
  hints: store, shop, watch, wallet, ring, table, supplies, oven, knife, knives, mirror, glue,
    gadget, appliance, accessories, apparel, boutique, tools, hammer, drill, fabric, frame, basket,
    stool

housing:
  names: housing, home expenses
  goods: rent, mortgage, home repair, plumber, property tax, house cleaning, hoa, hoa fee, condo fee,
    council tax, renters insurance, home insurance, security deposit, electrician, handyman,
    locksmith, cleaner, housekeeper, gardener, lawn care, pest control, movers, storage unit,
    roof repair, renovation, plumbing, ground rent, strata fee, homeowners insurance,
    contents insurance, buildings insurance, home warranty, stamp duty, closing costs,
    home inspection, broker fee, rental deposit, room and board, self storage, moving van,
    moving truck, removals, roofer, roofing, carpenter, plasterer, bricklayer, decorator,
    exterminator, landscaper, landscaping, lawn mowing, snow removal, tree trimming, tree surgeon,
    gutters, gutter cleaning, window cleaning, carpet cleaning, pool cleaning, chimney sweep,
    maid service, junk removal, skip hire, boiler, boiler repair, boiler service, furnace,
    furnace repair, hvac, ac repair, water heater, septic tank, drain cleaning, garage door, remodel,
    home improvement, diy supplies, building supplies, lumber, plywood, drywall, plasterboard,
    insulation, cement, grout, caulk, sealant, tiles, flooring, laminate, decking, wall paint,
    paint roller, varnish, sandpaper, faucet, shower head, door handle, thermostat, smoke detector,
    smoke alarm, mulch, topsoil
  shops: landlord, landlady, home depot, lowes, hardware store, b&q, menards, ace hardware,
    harbor freight, sherwin williams, benjamin moore, dulux, wickes, screwfix, toolstation, homebase,
    travis perkins, jewson, bunnings, u haul, uhaul, public storage, terminix, orkin, roto rooter,
    adt, simplisafe, letting agent, estate agent, property manager
  hints: apartment, house, lease, paint, dorm, fence, diy, roof, condo, carpet, wallpaper, sink,
    drain, lawn, contractor, builder, painter

utilities:
  names: utilities, utility bills, bills and utilities
  goods: electricity, water bill, internet, phone bill, heating, trash collection, electric,
    electric bill, power bill, energy bill, gas bill, natural gas, gas and electric, hydro, sewer,
    wifi, wi fi, broadband, cable bill, cell bill, cell phone, mobile bill, phone plan, data plan,
    mobile data, phone credit, phone top up, sim card, propane, trash bill, icloud, leccy,
    gas and leccy, light bill, heat bill, heating oil, gas meter, electric meter, water rates,
    sewage, wastewater, garbage bill, garbage collection, trash pickup, landline, home phone,
    wireless bill, phone contract, mobile plan, mobile top up, cell plan, sim only, esim, airtime,
    fiber internet, cable tv, satellite tv, tv licence, tv license, cloud storage
  shops: comcast, xfinity, verizon, at&t, t mobile, tmobile, spectrum, vodafone, mint mobile, con ed,
    coned, con edison, pg&e, pge, british gas, duke energy, national grid, cox communications,
    centurylink, frontier internet, google fi, google fiber, fios, starlink, directv, dish network,
    cricket wireless, boost mobile, metro pcs, us cellular, consumer cellular, tracfone, giffgaff,
    lebara, lycamobile, tesco mobile, sky mobile, three mobile, ee bill, o2 bill, bt bill,
    virgin media, talktalk, plusnet, hyperoptic, octopus energy, ovo energy, edf, eon next,
    scottish power, utilita, thames water, severn trent, anglian water, yorkshire water,
    united utilities, american water, dominion energy, xcel, eversource, pseg, comed, fpl,
    georgia power, socalgas, sdg&e, ladwp, entergy, ameren, centerpoint, dte energy,
    republic services, waste management
  hints: power, phone, energy

health:
  names: health, healthcare, health care, medical, medical bills, fitness
  goods: doctor, medicine, dentist, gym membership, therapy, eye exam, medication, meds,
    prescription, rx, pills, copay, co pay, checkup, check up, physical, physio, physiotherapy,
    therapist, counseling, chiropractor, acupuncture, dermatologist, optometrist, optician,
    orthodontist, pediatrician, dental, teeth cleaning, dental cleaning, filling, braces, glasses,
    contact lenses, vitamins, supplements, protein powder, ibuprofen, advil, tylenol, aspirin,
    paracetamol, painkillers, antibiotics, cough syrup, cough drops, eye drops, bandages, band aids,
    inhaler, insulin, vaccine, flu shot, blood test, lab work, x ray, mri, surgery, health insurance,
    gym, yoga, yoga class, pilates, pilates class, spin class, crossfit, personal trainer, massage,
    doctors visit, gp appointment, telehealth, er visit, psychiatrist, psychologist, counselling,
    cardiologist, gynecologist, obgyn, podiatrist, chiropodist, osteopath, chiro, dietitian,
    nutritionist, midwife, hygienist, root canal, wisdom tooth, wisdom teeth, tooth extraction,
    dentures, invisalign, veneers, teeth whitening, eye test, eyeglasses, contact solution, lasik,
    hearing aid, hearing test, ultrasound, ct scan, xray, mammogram, colonoscopy, biopsy, bloodwork,
    blood work, covid test, pregnancy test, ivf, dialysis, vaccination, flu jab, dental insurance,
    vision insurance, medical insurance, medicare, coinsurance, acetaminophen, aleve, motrin,
    naproxen, excedrin, nurofen, calpol, lemsip, strepsils, nyquil, dayquil, mucinex, sudafed,
    benadryl, claritin, zyrtec, flonase, antihistamine, antacid, tums, pepto, gaviscon, imodium,
    laxative, omeprazole, amoxicillin, statins, metformin, ozempic, antidepressants, epipen,
    birth control, condoms, melatonin, multivitamin, probiotics, magnesium, fish oil, creatine, whey,
    collagen, lozenges, nasal spray, ointment, neosporin, antiseptic, gauze, bandaid, first aid kit,
    thermometer, crutches, wheelchair, knee brace, blood pressure monitor, hay fever tablets,
    allergy tablets, fitness class, zumba, barre, boxing class, personal training, sauna
  shops: pharmacy, chemist, drugstore, cvs, walgreens, rite aid, hospital, clinic, urgent care,
    planet fitness, equinox, peloton, classpass, superdrug, duane reade, lloyds pharmacy, goodrx,
    specsavers, vision express, lenscrafters, warby parker, labcorp, quest diagnostics,
    kaiser permanente, aetna, cigna, blue cross, unitedhealthcare, bupa, nhs, teladoc, betterhelp,
    talkspace, gnc, holland and barrett, myprotein, la fitness, anytime fitness, 24 hour fitness,
    golds gym, orangetheory, soulcycle, f45, puregym, david lloyd, virgin active, nuffield health,
    ymca, strava, myfitnesspal
  hints: gp, contacts, swimming, workout, ambulance, emergency room, tooth, teeth, allergy, flu,
    rehab, nurse, surgeon, wellness

entertainment:
  names: entertainment, fun, leisure, going out, fun money
  goods: movie, concert, video game, streaming, bowling, theme park, film, cinema, movie ticket,
    theater, theatre, musical, opera, ballet, comedy show, gig, festival, museum, zoo, aquarium,
    arcade, karaoke, escape room, mini golf, golf, skiing, lift ticket, skating, board game,
    cover charge, nightclub, lottery, netflix, spotify, hulu, disney plus, disney, hbo, youtube,
    youtube premium, apple music, apple tv, prime video, audible, crunchyroll, twitch, patreon,
    game pass, xbox, playstation, ps5, nintendo, vinyl, magazine, comic, night out, matinee,
    pantomime, panto, symphony, comedy club, exhibition, art gallery, planetarium, amusement park,
    water park, funfair, trampoline park, soft play, laser tag, paintball, go karting, axe throwing,
    crazy golf, driving range, green fees, billiards, snooker, pub quiz, trivia night, clubbing,
    ski pass, snowboarding, kayaking, bouldering, horse riding, fishing license, football tickets,
    baseball tickets, basketball tickets, hockey tickets, game tickets, match tickets, nba tickets,
    nfl tickets, lotto, powerball, mega millions, euromillions, scratch card, scratch off, jigsaw,
    trading cards, pokemon, warhammer, manga, blu ray, dvd, dlc, battle pass, in app purchase, robux,
    v bucks, roblox, fortnite, minecraft, ps plus, psn, paramount plus, peacock tv, discovery plus,
    espn, sling tv, fubo, dazn, now tv, sky sports, britbox, starz, mubi, siriusxm, deezer,
    soundcloud, amazon music, discord nitro
  shops: steam, amc, regal, cinemark, odeon, imax, ticketmaster, stubhub, eventbrite, casino,
    disneyland, subscription, cineworld, vue cinema, picturehouse, alamo drafthouse, fandango,
    live nation, seatgeek, vivid seats, viagogo, topgolf, dave and busters, chuck e cheese,
    six flags, universal studios, disney world, seaworld, legoland, alton towers, thorpe park,
    madame tussauds, national trust, english heritage, gamestop, epic games, humble bundle, bandcamp,
    itunes, draftkings, fanduel, bet365, ladbrokes, paddy power
  hints: game, ticket, show, club, music, album, circus, bingo, surfing, gaming, stadium, carnival,
    puzzle, anime, broadway, hobby

education:
  names: education, learning, school expenses
  goods: tuition, textbook, online course, exam fee, tutor, school supplies, book, ebook, novel,
    course, class, lesson, tutoring, workshop, seminar, bootcamp, certification, school fees,
    student loan, daycare, preschool, kindergarten, summer camp, field trip, notebook, toefl, ielts,
    school trip, school uniform, school photos, yearbook, pta dues, after school club,
    after school care, breakfast club, nursery fees, childcare, child care, childminder, creche,
    montessori, day camp, course fee, enrollment fee, lab fee, college application, test prep,
    sat prep, gre, gmat, lsat, mcat, gcse, ap exam, bar exam, driving test, theory test, drivers ed,
    swim lessons, piano teacher, night school, workbook, study guide, flashcards, dictionary,
    paperback, hardback, hardcover, audiobook, cookbook, graduation gown
  shops: udemy, coursera, duolingo, skillshare, masterclass, chegg, bookstore, bookshop,
    barnes and noble, waterstones, edx, udacity, codecademy, datacamp, pluralsight, leetcode,
    linkedin learning, khan academy, babbel, rosetta stone, italki, preply, quizlet, kumon,
    mathnasium, princeton review, college board, kindercare, bright horizons, parentpay, sallie mae,
    navient, nelnet, thriftbooks, abebooks, blackwells, foyles, open university
  hints: school, college, university, exam, library, training, uni, semester, campus, lecture,
    diploma

travel:
  names: travel, traveling, travelling, trips, vacation, holidays
  goods: flight, hotel, rental car, visa fee, guided tour, cruise, airfare, plane ticket,
    airline ticket, air ticket, hostel, motel, resort, lodging, accommodation, campsite, airbnb,
    car rental, car hire, baggage fee, checked bag, passport, travel insurance, souvenir, tour,
    bed and breakfast, b&b, guesthouse, guest house, holiday cottage, holiday rental,
    vacation rental, package holiday, campground, glamping, rv rental, campervan, hire car,
    resort fee, tourist tax, seat upgrade, seat selection, extra legroom, excess baggage,
    checked luggage, luggage storage, airport lounge, airport transfer, tsa precheck, global entry,
    tourist visa, excursion, sightseeing, interrail, eurail
  shops: expedia, booking com, vrbo, marriott, hilton, hyatt, holiday inn, delta, united airlines,
    american airlines, southwest, jetblue, ryanair, easyjet, british airways, lufthansa, airline,
    hertz, avis, eurostar, hotels com, trip com, agoda, priceline, orbitz, travelocity, trivago,
    skyscanner, hostelworld, tripadvisor, viator, getyourguide, klook, tui, jet2, loveholidays,
    premier inn, travelodge, ibis, novotel, sheraton, westin, radisson, ramada, wyndham,
    best western, hampton inn, comfort inn, days inn, doubletree, la quinta, crowne plaza,
    ritz carlton, fairmont, ihg, center parcs, butlins, alaska airlines, spirit airlines,
    frontier airlines, air canada, westjet, virgin atlantic, aer lingus, wizz air, vueling, klm,
    air france, etihad, qatar airways, qantas, cathay pacific, royal caribbean, europcar, sixt, turo,
    enterprise rent a car, eurotunnel, travel agent
  hints: airport, plane, inn, lodge, honeymoon, getaway, layover, abroad, vacay

gifts:
  names: gifts, presents, gifts and donations
  goods: birthday gift, donation, flowers, wedding gift, charity, greeting card, gift card,
    birthday card, birthday money, bouquet, roses, donated, gifted, tithe, fundraiser, red envelope,
    birthday present, christmas present, wedding present, xmas present, pressie, prezzie,
    secret santa, stocking stuffers, stocking fillers, christmas card, thank you card, sympathy card,
    wedding registry, wrapping paper, gift wrap, gift basket, gift voucher, care package, tulips,
    wreath, church offering, collection plate, zakat, tzedakah, whip round, hongbao
  shops: florist, gofundme, red cross, unicef, hallmark, justgiving, moonpig, funky pigeon,
    card factory, interflora, bloom and wild, ftd, edible arrangements, oxfam, salvation army,
    st jude, aspca, rspca, wwf, cancer research, save the children, doctors without borders,
    comic relief, food bank
  hints: birthday, bday, wedding, christmas, baby shower, church, anniversary, xmas, valentines,
    mothers day, fathers day, housewarming, bridal shower, christening, bar mitzvah, hanukkah,
    diwali, eid, funeral

salary:
  names: salary, wages, paycheck, paycheque, pay check, payroll
  goods: payday, pay day, payslip, direct deposit, overtime, stipend, pension, take home, pay stub,
    paystub, pay packet, back pay, holiday pay, sick pay, vacation pay, maternity pay, shift pay,
    hazard pay, severance, redundancy pay, housing allowance
  hints: pay, got paid

bonus:
  names: bonus, bonuses
  goods: commission, prize, award, incentive pay, performance pay, profit share, profit sharing,
    prize money

reimbursement:
  names: reimbursement
  goods: reimbursed, expense claim, expense report, per diem, paid me back, paid back, repaid me,
    mileage claim, travel claim, insurance payout

other:
  names: other, misc, miscellaneous, uncategorized
  goods: haircut, bank fee, postage, legal fee, loan, laundry, barber, salon, manicure, pedicure,
    nails, laundromat, dry cleaning, tailor, stamps, shipping, vet, dog walker, grooming, babysitter,
    atm fee, late fee, fee, insurance, taxes, cigarettes, vape, printing, repair, membership, dues,
    tattoo, hairdresser, hair cut, blowout, beard trim, balayage, perm, mani pedi, waxing,
    lash extensions, spray tan, piercing, launderette, dry cleaner, alterations, cobbler,
    key cutting, courier, po box, notary, overdraft fee, life insurance, pet insurance,
    child support, alimony, pet sitter, dog sitter, kennel, cattery, dog groomer, veterinarian,
    tobacco, cigars, cigs, ciggies, zyn, e liquid
  shops: usps, fedex, post office, royal mail, parcelforce, dhl, evri, dpd, ups store, western union,
    turbotax, h&r block, hmrc, supercuts, great clips, timpson, banfield
  hints: stuff, item, something, somebody, whatever, acme, john doe
