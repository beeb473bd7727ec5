han-river-at-dusk.png:
  caption: The Han at dusk
  alt: Two friends sit by a bicycle on the bank as a train crosses the bridge
night-market.png:
  caption: Hotteok after class
  alt: Food stalls under strings of coloured lanterns
rooftop-cat.png:
  caption: The landlord
  alt: A ginger cat on a rooftop wall, under a washing line
first-snow.png:
  caption: First snow
  alt: Robin and a snowman outside a lit hanok
