// Raw IndexedDB, and nothing from outside each function, so that a browser test can run them in its page.

/** The database as it lies: its version, its stores and indexes, and every row. */
export async function dumpDatabase() {
  const asked = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const db = await asked(indexedDB.open('rushlight'));
  const stores = {};
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((index) => {
      const { keyPath, unique, multiEntry } = store.index(index);
      return [index, keyPath, { unique, multiEntry }];
    });
    const { keyPath, autoIncrement } = store;
    stores[name] = { options: { keyPath, autoIncrement }, indexes, rows: await asked(store.getAll()) };
  }
  db.close();
  return { version: db.version, stores };
}

/** Puts a dump in the database's place. */
export function layDatabase({ version, stores }) {
  return new Promise((resolve, reject) => {
    indexedDB.deleteDatabase('rushlight');
    const opening = indexedDB.open('rushlight', version);
    opening.onupgradeneeded = () => {
      for (const [name, { options, indexes, rows }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, options);
        for (const index of indexes) store.createIndex(...index);
        for (const row of rows) store.add(row);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}
