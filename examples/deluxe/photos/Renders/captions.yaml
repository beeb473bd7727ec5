glass-marbles.jpg: Marbles on my homework
paper-moon.jpg: Paper moon
pastel-stairs.jpg: Stairs to nowhere
