/**
 * A file's bytes as the bridge takes them.
 * @param {Blob} blob
 * @returns {Promise<string>} empty for what cannot be read, such as a folder
 */
export function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
