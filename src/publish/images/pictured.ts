import { printOf } from "../../model/album/albumPages";
import type { Picture } from "../../model/site/picture";
import type { Project, ShelfContent, Site } from "../../model/site/site";
import type { Typeface } from "../fonts/typeface";
import { addHashed, type FileMap } from "../output/mediaFiles";
import { TILE_SIZE, tileOf } from "./tile";

const SHELF = { posts: 3, prints: 6 };

const ifPublished = (picture: Picture | undefined) => (picture?.src ? picture : undefined);

function shelfOf({ diary = [], album = [], ownPages = [] }: Site): ShelfContent | undefined {
  if (diary.length + album.length + ownPages.length === 0) return undefined;
  return {
    pages: ownPages[0] && ownPages.map(({ path, title, lang }) => ({ path, title, lang })),
    posts: diary
      .slice(0, SHELF.posts)
      .map(({ path, title, lang, date }) => ({ path, title, lang, date })),
    postCount: diary.length,
    prints: album.slice(0, SHELF.prints).map(printOf),
    printCount: album.length,
  };
}

/** The site after image encoding: failed images are removed, and missing covers become tiles. */
export function withPublishedPictures(site: Site, files: FileMap, font: Typeface): Site {
  const { resume, features } = site;
  function withCover(project: Project): Project {
    if (!features.gallery || ifPublished(project.cover)) return project;
    const src = addHashed(files, "tile", "svg", tileOf(project, font));
    return { ...project, cover: { src, alt: "", ...TILE_SIZE }, hasTile: true };
  }
  const album = site.album?.filter(({ picture }) => picture.src);
  const withOwnCover = <One extends { cover?: Picture }>(one: One) => ({
    ...one,
    cover: ifPublished(one.cover),
  });
  const shelf = shelfOf({ ...site, album });
  return {
    ...site,
    album,
    diary: site.diary?.map(withOwnCover),
    ownPages: site.ownPages?.map(withOwnCover),
    features: { ...features, shelf: shelf && true },
    resume: {
      ...resume,
      shelf,
      projectGroups: resume.projectGroups.map((group) => ({
        ...group,
        projects: group.projects.map(withCover),
      })),
      friends: resume.friends?.map((friend) => ({ ...friend, button: ifPublished(friend.button) })),
    },
  };
}
