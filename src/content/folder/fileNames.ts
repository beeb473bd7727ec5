import { extensionOf } from "../../model/build/files";

export const RESUME_NAMES = ["resume.json", "resume.yaml", "resume.yml"];
export const SETTINGS_NAMES = ["hompy.yaml", "hompy.yml"];
export const APPLICATIONS_FOLDER = "applications";
/** The settings that name a folder to publish. */
export const FOLDER_KEYS = ["writeUps", "diary", "pages", "album", "publicFiles"] as const;

const PICTURE_TYPES = "jpg jpeg jfif png apng heic heif hif webp awebp avif gif svg tif tiff".split(
  " ",
);

export const isPicture = (name: string) => PICTURE_TYPES.includes(extensionOf(name));
