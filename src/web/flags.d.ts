/** The app is built with and without this, so that a site with one language has no code for more. */
declare const HAS_LANGUAGES: boolean;
