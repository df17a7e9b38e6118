"""The notebook interface. `scene`, `forms`, `seating` and `assets` need no widgets, and serve class pages too."""
