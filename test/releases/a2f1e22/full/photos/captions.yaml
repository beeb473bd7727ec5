IMG_2041.png: The river at dusk
