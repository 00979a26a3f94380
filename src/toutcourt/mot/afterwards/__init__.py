"""What a game leaves for its leader: the words met, and each pupil's answers."""
