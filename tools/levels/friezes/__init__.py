"""The side-on levels, and the mural and backdrop that they are made with."""
