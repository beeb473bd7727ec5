import { type RefObject, useId, useRef, useState } from "react";
import { VCARD_PATH } from "../../../../model/desktop/desktop";
import { useShell, useUrl, useWords } from "../../runtime/context";
import { asString, storedItem } from "../../runtime/storage";
import { AppBody } from "../../ui/appKit/AppBody";
import { AppIcon } from "../../ui/appKit/AppIcon";
import chrome from "../../ui/appKit/chrome.module.css";
import { ToolbarButton } from "../../ui/appKit/ToolbarButton";
import { classes } from "../../ui/classes";
import styles from "./Mail.module.css";
import { type MailDraft, mailtoOf, SAFE_MAILTO_LENGTH } from "./mailto";

type FieldRef = RefObject<HTMLInputElement | HTMLTextAreaElement | null>;

/** The app cannot tell whether a `mailto:` message was sent, so the draft lasts the session. */
export default function MailApp() {
  const words = useWords("mailApp");
  const { owner, base } = useShell();
  const id = useId();
  const item = storedItem("sessionStorage", base, "mail");
  const [draft, setDraft] = useState((): MailDraft => {
    const { subject, body } = item.read();
    return { subject: asString(subject) ?? "", body: asString(body) ?? "" };
  });
  const [result, setResult] = useState<string>();
  const address = useRef<HTMLInputElement>(null);
  const message = useRef<HTMLTextAreaElement>(null);
  const link = mailtoOf(owner.email?.link ?? "", draft);

  function edit(changes: Partial<MailDraft>): void {
    const next = { ...draft, ...changes };
    item.write(next);
    setDraft(next);
    setResult(undefined);
  }

  async function copy({ current: field }: FieldRef, confirmation: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(field?.value ?? "");
      setResult(confirmation);
    } catch {
      // The Clipboard API needs HTTPS, and the browser may deny it.
      field?.focus();
      field?.select();
      setResult(words.copyRefused);
    }
  }

  return (
    <AppBody className={styles.mail}>
      <div className={classes(chrome.bar, styles.tools)}>
        <a
          href={link}
          className={classes(chrome.tool, styles.handOver)}
          onClick={() => setResult(words.mailHandedOver)}
        >
          <AppIcon name="send" size={24} />
          {words.mailHandOver}
        </a>
        <ToolbarButton icon="copy" onClick={() => copy(address, words.addressCopied)}>
          {words.copyAddress}
        </ToolbarButton>
        <ToolbarButton
          icon="text"
          isDisabled={!draft.body}
          onClick={() => copy(message, words.messageCopied)}
        >
          {words.copyMessage}
        </ToolbarButton>
        <a href={useUrl(VCARD_PATH)} download={`${owner.name}.vcf`} className={chrome.tool}>
          <AppIcon name="card" size={24} />
          {words.saveCard}
        </a>
      </div>
      <div className={styles.fields}>
        <label htmlFor={`${id}to`}>{words.mailTo}</label>
        <input
          ref={address}
          id={`${id}to`}
          className={chrome.field}
          value={owner.email?.text}
          readOnly
        />
        <label htmlFor={`${id}subject`}>{words.mailSubject}</label>
        <input
          id={`${id}subject`}
          className={chrome.field}
          value={draft.subject}
          onChange={({ target }) => edit({ subject: target.value })}
          dir="auto"
          data-focus-fallback
        />
        <textarea
          ref={message}
          className={chrome.field}
          aria-label={words.mailBody}
          placeholder={words.mailBody}
          value={draft.body}
          onChange={({ target }) => edit({ body: target.value })}
          dir="auto"
        />
      </div>
      <p className={chrome.status} role="status">
        {result ?? (link.length > SAFE_MAILTO_LENGTH ? words.mailTooLong : words.mailNote)}
      </p>
    </AppBody>
  );
}
