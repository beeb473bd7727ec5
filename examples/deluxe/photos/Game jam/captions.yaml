title-screen.png: Little Keeper's title screen
level-one.png: Level one, with the crab
