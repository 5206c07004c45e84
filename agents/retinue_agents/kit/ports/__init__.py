"""What the hub lends to an agent."""
