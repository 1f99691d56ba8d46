// The Perilous Wilds names no areas: these are Rushlight's own. Each pair is common areas, then unique ones.
type Names = [common: string, unique: string];

/** By the first number of each row of the Function table. */
export const AREAS_BY_FUNCTION: Record<number, Names> = {
  1: ['Conduit,Warded hall,Rune stair', 'The portal,Anchor stone,Keeper’s cell,Scarred vault'],
  2: ['Worked-out seam,Cart track,Ladder shaft', 'Mother lode,Winch house,Smelter,Flooded deep'],
  3: ['Burial niches,Ossuary,Processional way', 'Great tomb,False tomb,Embalming room,Grave hoard'],
  5: ['Cell row,Watch post,Barred corridor', 'Gaoler’s rooms,Question room,Deepest cell,Gallows hall'],
  6: ['Burrow,Midden,Sleeping hollow', 'Master’s den,Nursery,Larder,Bolt hole'],
  8: ['Barracks,Murder holes,Guard post', 'Great hall,Armory,Gatehouse,Last redoubt'],
  10: ['Side chapel,Cloister,Pilgrims’ stair', 'Inner sanctum,Reliquary,Vestry,Oracle’s pool'],
  11: ['Stacks,Reading room,Copyists’ cells', 'Great index,Sealed collection,Map room,Bindery'],
  12: ['Blank chamber,Spiral way,Humming hall', 'The engine,Mirror room,Door to nowhere,Orrery'],
};

export const GENERAL_AREAS: Names = ['Passage,Crossing,Stairway', 'Cistern,Treasury,Kitchen,Workshop,Hidden shrine,Sunken garden,Bath house,Throne room,Underground lake,Bell chamber,' + 'Trophy hall,Forge,Echoing dome,Old camp,Well room,Painted gallery,Kennels,Crystal grotto,Fallen bridge,Secret study'];
