// The signs beside a creature's name.
import {
  type Creature,
  Creature_Emblem,
  Creature_PartySign,
  Creature_Sharing,
  Creature_Skull,
} from "../protocol";

export interface Mark {
  readonly sign: string;
  readonly colour: number;
  readonly meaning: string;
}

// The selector asks for the plain glyph, which can be coloured.
const SKULL = "\u2620\ufe0e";
const SHIELD = "\u25c6";
const BANNER = "\u2691";

const SKULLS: Partial<Record<Creature_Skull, Mark>> = {
  [Creature_Skull.YELLOW]: { sign: SKULL, colour: 0xf8dc58, meaning: "Has attacked you" },
  [Creature_Skull.ORANGE]: { sign: SKULL, colour: 0xf58526, meaning: "Has killed you" },
  [Creature_Skull.WHITE]: { sign: SKULL, colour: 0xffffff, meaning: "Has attacked a player" },
  [Creature_Skull.RED]: { sign: SKULL, colour: 0xe83c3c, meaning: "Has killed many" },
  [Creature_Skull.BLACK]: { sign: SKULL, colour: 0x77708a, meaning: "Has killed very many" },
  [Creature_Skull.GREEN]: { sign: SKULL, colour: 0x62d65a, meaning: "Of your party" },
};

const PARTY_SIGNS: Partial<Record<Creature_PartySign, Mark>> = {
  [Creature_PartySign.LEADER]: { sign: SHIELD, colour: 0xf8dc58, meaning: "Leads your party" },
  [Creature_PartySign.MEMBER]: { sign: SHIELD, colour: 0x6c9cee, meaning: "In your party" },
  [Creature_PartySign.INVITES]: { sign: "\u25c7", colour: 0xf8dc58, meaning: "Has invited you" },
  [Creature_PartySign.INVITED]: { sign: "\u25c7", colour: 0x6c9cee, meaning: "Invited by you" },
  [Creature_PartySign.OTHER_PARTY]: { sign: SHIELD, colour: 0x94909c, meaning: "In another party" },
};

const SHARING: Partial<Record<Creature_Sharing, Mark>> = {
  [Creature_Sharing.SHARING]: { sign: "+", colour: 0x62d65a, meaning: "Shares experience" },
  [Creature_Sharing.WAITING]: { sign: "+", colour: 0x94909c, meaning: "Waits to share experience" },
  [Creature_Sharing.LACKING]: { sign: "+", colour: 0xe83c3c, meaning: "Cannot share experience now" },
};

const EMBLEMS: Partial<Record<Creature_Emblem, Mark>> = {
  [Creature_Emblem.ALLY]: { sign: BANNER, colour: 0x62d65a, meaning: "Your ally in a war" },
  [Creature_Emblem.ENEMY]: { sign: BANNER, colour: 0xe83c3c, meaning: "Your enemy in a war" },
  [Creature_Emblem.NEUTRAL]: { sign: BANNER, colour: 0x6c9cee, meaning: "At war with others" },
  [Creature_Emblem.FELLOW]: { sign: BANNER, colour: 0xaef0d2, meaning: "Of your guild" },
  [Creature_Emblem.STRANGER]: { sign: BANNER, colour: 0x94909c, meaning: "Of another guild" },
};

export function marksOf({ skull, party, sharing, emblem }: Creature): Mark[] {
  return [SKULLS[skull], PARTY_SIGNS[party], SHARING[sharing], EMBLEMS[emblem]].filter(
    (mark) => mark !== undefined,
  );
}
