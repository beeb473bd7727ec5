import type { ComponentType } from "react";
import { AlbumPage } from "../features/album/AlbumPage";
import { Viewer } from "../features/album/Viewer";
import { DiaryPage } from "../features/diary/DiaryPage";
import { PostPage } from "../features/diary/PostPage";
import { WriteUpPage } from "../features/gallery/WriteUpPage";
import { StopMusic } from "../features/music/StopMusic";
import { Reader } from "../features/reader/Reader";
import { useView } from "../runtime/context";
import type { ReaderKind } from "../runtime/pageKinds";

const PAGES: Record<ReaderKind, ComponentType> = {
  writeUp: WriteUpPage,
  diary: DiaryPage,
  post: PostPage,
  album: AlbumPage,
  viewer: Viewer,
};

export default function ReaderScreen() {
  const Content = PAGES[useView().page.kind as ReaderKind];
  return (
    <Reader corner={<StopMusic place="corner" />}>
      <Content />
    </Reader>
  );
}
