plan_trip:
  - plan a five day trip to Lisbon for 900 euros
  - plan us a weekend in Chicago on $700
  - put together a 4 day itinerary for Seoul, budget 1500
  - work out a week in Crete for two people with 2000 to spend
  - I've got 800 dollars and three days in Denver, lay it out day by day
  - lay out a six day holiday in Vietnam within 1200
analyze_table:
  - analyse orders.csv
  - analyze this spreadsheet and chart it
  - give me the totals and outliers in budget.xlsx
  - run the numbers in export.csv
  - what stands out in this csv
