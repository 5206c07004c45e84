# Words that point to a category, separated by commas. Case, apostrophes and plurals do not matter.
#   names  the category itself: "how much on eating out" asks about all of it
#   goods  what was bought. The first six are the examples for choosing by meaning
#   shops  where it was bought
#   hints  words with other common meanings, which alone do not show that money was spent

food:
  names: food, dining, dining out, eating out, eat out, out to eat, restaurants, meals, food and drink, eating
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
    fish and chips, meal deal, protein bar, granola bar, brekkie, bfast, oysters, toast, empanada
  shops: starbucks, sbux, dunkin, peets, blue bottle, tim hortons, costa, pret, greggs, nandos,
    mcdonalds, mcd, maccas, burger king, wendys, kfc, popeyes, chick fil a, chickfila, taco bell,
    chipotle, qdoba, panera, sweetgreen, cava, shake shack, five guys, in n out, dominos, pizza hut,
    papa johns, little caesars, panda express, olive garden, applebees, ihop, dennys, arbys,
    dairy queen, jimmy johns, jersey mikes, wingstop, krispy kreme, jamba, dutch bros, whataburger,
    doordash, door dash, uber eats, ubereats, grubhub, postmates, deliveroo, just eat, seamless,
    cafe, coffee shop, diner, bistro, pub, bar, brewery, bakery, deli, cafeteria, canteen,
    food truck, food court, vending machine, pizzeria, steakhouse, taqueria
  hints: ate, eat, drank, thai, chinese, indian, mexican, italian, korean, grill, kitchen, tip,
    bowl, slice, water

groceries:
  names: groceries, grocery shopping, food shopping, food shop, grocery run
  goods: vegetables, fruit, milk, eggs, raw meat, dish soap, bread, butter, cheese, yogurt, yoghurt,
    cream, oat milk, cereal, oats, oatmeal, rice, pasta, flour, sugar, salt, spices, olive oil,
    cooking oil, honey, jam, peanut butter, meat, chicken, beef, pork, lamb, bacon, ham, sausage,
    turkey, fish, salmon, shrimp, tuna, tofu, veggies, veg, produce, apples, bananas, oranges,
    grapes, berries, strawberries, blueberries, avocado, lemon, mango, peach, watermelon, cherries,
    tomato, potato, onion, garlic, carrot, lettuce, spinach, broccoli, mushroom, beans, nuts,
    coffee beans, baby formula, baby food, toilet paper, paper towels, tissues, detergent,
    trash bags, cleaning supplies, household supplies, weekly shop, big shop, meal kit, loaf
  shops: supermarket, grocery store, farmers market, butcher, greengrocer, corner shop, bodega,
    convenience store, costco, trader joes, tjs, whole foods, wholefoods, safeway, kroger, aldi,
    lidl, publix, wegmans, heb, h e b, albertsons, sprouts, food lion, stop and shop, meijer, ralphs,
    shoprite, winco, sams club, h mart, hmart, instacart, hellofresh, amazon fresh, tesco,
    sainsburys, asda, waitrose, morrisons, ocado, woolworths, woolies, coles, loblaws, carrefour,
    walmart, 7 eleven
  hints: market

transport:
  names: transport, transportation, transit, commute, commuting, getting around, public transport
  goods: taxi, bus fare, gasoline, parking, train ticket, car repair, cab, rideshare, bus, subway,
    metro, tube, tram, train, ferry, rail, light rail, shuttle, fare, bus pass, metro card,
    metrocard, oyster card, clipper card, travelcard, railcard, gas, petrol, diesel, fuel, fill up,
    filled up, tank of gas, ev charging, supercharger, toll, ezpass, e zpass, ez pass,
    parking ticket, speeding ticket, parking meter, valet, car wash, oil change, tires, tyres,
    brakes, car insurance, auto insurance, car payment, car service, car registration, bike repair,
    bike share, bike rental, scooter, uber, lyft, rickshaw
  shops: gas station, petrol station, shell, chevron, exxon, bp, texaco, sunoco, arco, amtrak, bart,
    caltrain, mta, tfl, greyhound, megabus, flixbus, citi bike, citibike, zipcar, waymo, mechanic,
    jiffy lube, autozone, dmv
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
    cat food, pet food, cat litter, yoga mat, tent, helmet, new bike
  shops: amazon, ebay, etsy, target, ikea, best buy, bestbuy, apple store, temu, shein, aliexpress,
    wayfair, zara, h&m, uniqlo, old navy, primark, asos, nike, adidas, lululemon, macys, nordstrom,
    kohls, tj maxx, tjmaxx, marshalls, rei, decathlon, sephora, ulta, muji, argos, john lewis,
    staples, dollar tree, dollar store, thrift store, goodwill, mall, petco, petsmart, chewy
  hints: store, shop, watch, wallet, ring, table, supplies

housing:
  names: housing, home expenses
  goods: rent, mortgage, home repair, plumber, property tax, house cleaning, hoa, hoa fee,
    condo fee, council tax, renters insurance, home insurance, security deposit, electrician,
    handyman, locksmith, cleaner, housekeeper, gardener, lawn care, pest control, movers,
    storage unit, roof repair, renovation, plumbing
  shops: landlord, landlady, home depot, lowes, hardware store, b&q
  hints: apartment, house, lease, paint

utilities:
  names: utilities, utility bills, bills and utilities
  goods: electricity, water bill, internet, phone bill, heating, trash collection, electric,
    electric bill, power bill, energy bill, gas bill, natural gas, gas and electric, hydro, sewer,
    wifi, wi fi, broadband, cable bill, cell bill, cell phone, mobile bill, phone plan, data plan,
    mobile data, phone credit, phone top up, sim card, propane, trash bill, icloud
  shops: comcast, xfinity, verizon, at&t, t mobile, tmobile, spectrum, vodafone, mint mobile,
    con ed, coned, con edison, pg&e, pge, british gas, duke energy, national grid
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
    gym, yoga, yoga class, pilates, pilates class, spin class, crossfit, personal trainer, massage
  shops: pharmacy, chemist, drugstore, cvs, walgreens, rite aid, hospital, clinic, urgent care,
    planet fitness, equinox, peloton, classpass
  hints: gp, contacts, swimming, workout

entertainment:
  names: entertainment, fun, leisure, going out, fun money
  goods: movie, concert, video game, streaming, bowling, theme park, film, cinema, movie ticket,
    theater, theatre, musical, opera, ballet, comedy show, gig, festival, museum, zoo, aquarium,
    arcade, karaoke, escape room, mini golf, golf, skiing, lift ticket, skating, board game,
    cover charge, nightclub, lottery, netflix, spotify, hulu, disney plus, disney, hbo, youtube,
    youtube premium, apple music, apple tv, prime video, audible, crunchyroll, twitch, patreon,
    game pass, xbox, playstation, ps5, nintendo, vinyl, magazine, comic, night out
  shops: steam, amc, regal, cinemark, odeon, imax, ticketmaster, stubhub, eventbrite, casino,
    disneyland, subscription
  hints: game, ticket, show, club, music, album

education:
  names: education, learning, school expenses
  goods: tuition, textbook, online course, exam fee, tutor, school supplies, book, ebook, novel,
    course, class, lesson, tutoring, workshop, seminar, bootcamp, certification, school fees,
    student loan, daycare, preschool, kindergarten, summer camp, field trip, notebook, toefl, ielts
  shops: udemy, coursera, duolingo, skillshare, masterclass, chegg, bookstore, bookshop,
    barnes and noble, waterstones
  hints: school, college, university, exam, library, training

travel:
  names: travel, traveling, travelling, trips, vacation, holidays
  goods: flight, hotel, rental car, visa fee, guided tour, cruise, airfare, plane ticket,
    airline ticket, air ticket, hostel, motel, resort, lodging, accommodation, campsite, airbnb,
    car rental, car hire, baggage fee, checked bag, passport, travel insurance, souvenir, tour
  shops: expedia, booking com, vrbo, marriott, hilton, hyatt, holiday inn, delta, united airlines,
    american airlines, southwest, jetblue, ryanair, easyjet, british airways, lufthansa, airline,
    hertz, avis, eurostar
  hints: airport, plane

gifts:
  names: gifts, presents, gifts and donations
  goods: birthday gift, donation, flowers, wedding gift, charity, greeting card, gift card,
    birthday card, birthday money, bouquet, roses, donated, gifted, tithe, fundraiser, red envelope
  shops: florist, gofundme, red cross, unicef, hallmark
  hints: birthday, bday, wedding, christmas, baby shower, church, anniversary

salary:
  names: salary, wages, paycheck, paycheque, pay check, payroll
  goods: payday, pay day, payslip, direct deposit, overtime, stipend, pension, take home
  hints: pay, got paid

bonus:
  names: bonus, bonuses
  goods: commission, prize, award

reimbursement:
  names: reimbursement
  goods: reimbursed, expense claim, expense report, per diem, paid me back, paid back, repaid me

other:
  names: other, misc, miscellaneous, uncategorized
  goods: haircut, bank fee, postage, legal fee, loan, laundry, barber, salon, manicure, pedicure, nails, laundromat, dry cleaning,
    tailor, stamps, shipping, vet, dog walker, grooming, babysitter, atm fee,
    late fee, fee, insurance, taxes, cigarettes, vape, printing, repair, membership, dues, tattoo
  shops: usps, fedex, post office
  hints: stuff, item, something, somebody, whatever, acme, john doe
