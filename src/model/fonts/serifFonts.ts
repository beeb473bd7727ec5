/** The typefaces of the PDF's serif style, with the files that the package build copies. */
export const SERIF_FONTS = {
  latin: {
    family: "source-serif-4",
    files: {
      regular: "SourceSerif4_400Regular.ttf",
      italic: "SourceSerif4_400Regular_Italic.ttf",
      bold: "SourceSerif4_600SemiBold.ttf",
      boldItalic: "SourceSerif4_600SemiBold_Italic.ttf",
    },
  },
  hangul: {
    family: "nanum-myeongjo",
    files: { regular: "NanumMyeongjo_400Regular.ttf", bold: "NanumMyeongjo_800ExtraBold.ttf" },
  },
};
