// A file's name, with a way to bring the file.
import { useState } from "react";
import { isPicture } from "../../../content/folder/fileNames";
import type { UploadKind } from "../../../model/editor/protocol";
import hill from "../../site/ui/pictures/wallpaper.avif";
import { Choices } from "../form/Choices";
import { useForm } from "../form/context";
import { type FieldProps, FieldRow, type Ties } from "../form/FieldRow";
import { TextControl } from "../form/ValueField";
import { apiUrl } from "../state/api";
import { upload } from "../state/media";
import { useSite } from "../state/site";
import { t } from "../words/words";
import { FileButton, FileDrop } from "./FileDrop";

const isLocalPicture = (name: string) => !name.includes(":") && isPicture(name);

/** Empty for a file that is missing, which its field's problem says. */
export function Thumbnail({ file }: { file: string }) {
  const [failed, setFailed] = useState<string>();
  return (
    <span className="thumbnail">
      {isLocalPicture(file) && failed !== file && (
        <img
          src={apiUrl("thumbnail", { file })}
          alt=""
          loading="lazy"
          draggable={false}
          onError={() => setFailed(file)}
        />
      )}
    </span>
  );
}

interface FileControlProps extends FieldProps {
  ties: Ties;
  label: string;
  kind: UploadKind;
  hasThumbnail?: boolean;
}

function FileControl({ path, ties, label, kind, hasThumbnail }: FileControlProps) {
  const { form, change, mediaFolder = "" } = useForm();
  async function take(files: File[]): Promise<void> {
    const [stored] = await upload(files.slice(0, 1), mediaFolder);
    if (stored) change(path, (one) => one.write(path, stored.slice(mediaFolder.length)));
  }
  return (
    <FileDrop onFiles={take}>
      <div className="inline">
        {hasThumbnail && (
          <Thumbnail file={mediaFolder + (form.text(path) ?? "").replace(/^\.?\//, "")} />
        )}
        <TextControl path={path} language={form.first} ties={ties} placeholder={t("dropHere")} />
        <FileButton
          label={t("chooseFor", { name: label })}
          caption={t("choose")}
          kinds={[kind]}
          onFiles={take}
        />
      </div>
    </FileDrop>
  );
}

export function FileField(props: FieldProps) {
  const { control } = useForm().form.at(props.path).field;
  const kind =
    control === "video" || control === "song" || control === "font" ? control : "picture";
  return (
    <FieldRow {...props}>
      {(ties, label) => (
        <FileControl
          {...props}
          ties={ties}
          label={label}
          kind={kind}
          hasThumbnail={kind === "picture"}
        />
      )}
    </FieldRow>
  );
}

/** Offers Hompy's own hill, and the pictures that lie beside the settings. */
export function WallpaperField({ path }: FieldProps) {
  const { form, change } = useForm();
  const pictures = useSite().names.filter(isLocalPicture);
  return (
    <FieldRow path={path} layout="frame">
      {(ties, label) => (
        <>
          <Choices
            legend={label}
            className="tiles wide unlabelled"
            names={["", ...pictures]}
            value={form.text(path)}
            labelOf={(name) => name || t("hill")}
            onChoose={(name) => change(path, (one) => one.write(path, name))}
            pictureOf={(name) =>
              name ? (
                <Thumbnail file={name} />
              ) : (
                <span className="thumbnail">
                  <img src={hill} alt="" />
                </span>
              )
            }
          />
          <label htmlFor={ties.id} className="offscreen">
            {t("fileOf", { name: label })}
          </label>
          <FileControl path={path} ties={ties} label={label} kind="picture" />
        </>
      )}
    </FieldRow>
  );
}
