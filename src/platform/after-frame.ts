/** For work that shows nothing, such as a save: the frame in hand goes to the screen first. */
export function afterFrame(work: () => void): void {
  setTimeout(work);
}
