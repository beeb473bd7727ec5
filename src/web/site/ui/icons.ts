import github from "bootstrap-icons/icons/github.svg";
import other from "bootstrap-icons/icons/link-45deg.svg";
import linkedin from "bootstrap-icons/icons/linkedin.svg";
import album from "./icons/album.svg";
import book from "./icons/book.svg";
import briefcase from "./icons/briefcase.svg";
import browser from "./icons/browser.svg";
import cap from "./icons/cap.svg";
import card from "./icons/card.svg";
import diary from "./icons/diary.svg";
import document from "./icons/document.svg";
import folder from "./icons/folder.svg";
import house from "./icons/house.svg";
import logOff from "./icons/log-off.svg";
import mail from "./icons/mail.svg";
import map from "./icons/map.svg";
import medal from "./icons/medal.svg";
import rosette from "./icons/rosette.svg";
import star from "./icons/star.svg";
import trophy from "./icons/trophy.svg";
import turnOff from "./icons/turn-off.svg";

export const ICONS = {
  album,
  book,
  briefcase,
  browser,
  cap,
  card,
  diary,
  document,
  folder,
  github,
  house,
  linkedin,
  logOff,
  mail,
  map,
  medal,
  other,
  rosette,
  star,
  trophy,
  turnOff,
};

export type IconName = keyof typeof ICONS;
