"""Long lists of choices, as values and their labels. Templates see them too."""
