/** The fonts of the windowed desktop's boot and welcome screens. */
export const BOOT_FONTS = [
  { file: "libre-franklin-latin-600-normal", descriptors: "font-weight:600" },
  { file: "libre-franklin-latin-500-italic", descriptors: "font-weight:500;font-style:italic" },
];
