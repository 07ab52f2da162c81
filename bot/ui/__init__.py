"""The Discord side: reading an interaction, drawing what a use case shows, and answering."""
