// Persistent storage is not cleared to make room. Plain http has no `navigator.storage`, and a sandbox throws.
let hasAsked = false;

/** Asks once a visit, as a browser that says no today may say yes later. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  try {
    await navigator.storage.persist();
  } catch {
    // Settings shows that it was not granted.
  }
}

export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}
