"""Reading tables and documents, drawing charts and publishing: what several agents share."""
