/** Whether a folder's name says that its files are not to be published. */
export const isPrivateFolder = (name: string) => /^_?(drafts?|private)$/i.test(name);
