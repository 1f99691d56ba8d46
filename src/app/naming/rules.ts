import { type Action, Campaign, editSingleton, pickOne, seededChance } from '../../engine';

// Rushlight's own words.
const FIRST =
  'Ashen Bitter Broken Crooked Drowned Gilded Guttering Hollow Hungry Iron Last Long Pale Rusted Salt Silent Sunken Thorn Winter Wolf'.split(
    ' ',
  );
const SECOND =
  'Barrow Bell Bridge Candle Crown Fen Ford Gate Harvest Hearth Lantern March Mill Moon Oath Road Stair Tithe Vigil Well'.split(
    ' ',
  );

/** A name for a campaign, the same for one seed: "The Ashen Road". */
export function rolledCampaignName(seed: string): string {
  const chance = seededChance(seed);
  return `The ${pickOne(chance, FIRST)} ${pickOne(chance, SECOND)}`;
}

export function renameCampaign(name: string): Action {
  return editSingleton(Campaign, { name }, `The campaign is now called ${name}`);
}
