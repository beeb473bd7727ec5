import type { ComponentType } from "react";
import { AlbumPage } from "../album/AlbumPage";
import { Viewer } from "../album/Viewer";
import { DiaryPage } from "../diary/DiaryPage";
import { PostPage } from "../diary/PostPage";
import { WriteUpPage } from "../gallery/WriteUpPage";
import { StopMusic } from "../music/StopMusic";
import { Reader } from "../reader/Reader";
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
