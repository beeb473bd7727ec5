export const CARD_SIZE = { width: 1200, height: 630 };
/** In the package's `dist/`. */
export const CARD_BACKDROP_FILE = "card-backdrop.jpg";
