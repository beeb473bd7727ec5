export const HANGUL_RANGE = "U+1100-11ff,U+3130-318f,U+ac00-d7a3";

/** The Korean system fonts of Windows, Apple devices and Linux, by weight. */
export const INSTALLED_HANGUL = {
  400: ["MalgunGothic", "AppleSDGothicNeo-Regular", "NanumGothic"],
  700: ["MalgunGothicBold", "AppleSDGothicNeo-Bold", "NanumGothicBold"],
};
