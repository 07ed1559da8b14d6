// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | AcceptTrade
  | Answered
  | Awarded
  | BankTrade
  | Blocked
  | BuildCity
  | BuildRoad
  | BuildSettlement
  | BuyCard
  | CancelTrade
  | CardBought
  | CardPlayed
  | CityBuilt
  | Collected
  | ConfirmTrade
  | CounterTrade
  | DeclineTrade
  | Discard
  | Discarded
  | EndTurn
  | GameOver
  | Legal
  | Monopolised
  | MoveRobber
  | OfferClosed
  | OfferTrade
  | Offered
  | OwnCards
  | PlayKnight
  | PlayMonopoly
  | PlayPlenty
  | PlayRoadBuilding
  | Player
  | Result
  | RoadBuilt
  | RobberMoved
  | Roll
  | Rolled
  | SettlementBuilt
  | Shortage
  | Standing
  | Started
  | Stole
  | Traded
  | TurnEnded
  | VisibleAnswer
  | VisibleOffer
  | State
  | Action
  | Event;
export type Action =
  | BuildRoad
  | BuildSettlement
  | BuildCity
  | Roll
  | Discard
  | MoveRobber
  | BuyCard
  | PlayKnight
  | PlayRoadBuilding
  | PlayPlenty
  | PlayMonopoly
  | BankTrade
  | OfferTrade
  | AcceptTrade
  | DeclineTrade
  | CounterTrade
  | ConfirmTrade
  | CancelTrade
  | EndTurn;
export type Event =
  | Started
  | RoadBuilt
  | SettlementBuilt
  | CityBuilt
  | Rolled
  | Collected
  | Shortage
  | Blocked
  | Discarded
  | RobberMoved
  | Stole
  | CardBought
  | CardPlayed
  | Monopolised
  | Offered
  | Answered
  | Traded
  | OfferClosed
  | Awarded
  | TurnEnded
  | GameOver;

export interface AcceptTrade {
  type: "acceptTrade";
}
export interface Answered {
  type: "answered";
  seat: number;
  answer: "waiting" | "accept" | "decline" | "counter";
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface Awarded {
  type: "awarded";
  award: "longestRoad" | "largestArmy";
  seat: number | null;
}
export interface BankTrade {
  type: "bankTrade";
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface Blocked {
  type: "blocked";
  hex: string;
}
export interface BuildCity {
  type: "buildCity";
  corner: number;
}
export interface BuildRoad {
  type: "buildRoad";
  edge: string;
}
export interface BuildSettlement {
  type: "buildSettlement";
  corner: number;
}
export interface BuyCard {
  type: "buyCard";
}
export interface CancelTrade {
  type: "cancelTrade";
}
export interface CardBought {
  type: "cardBought";
  seat: number;
  card: string | null;
}
export interface CardPlayed {
  type: "cardPlayed";
  seat: number;
  card: string;
}
export interface CityBuilt {
  type: "cityBuilt";
  seat: number;
  corner: number;
}
/**
 * Cards from the bank: for a roll, a second settlement or Plenty.
 */
export interface Collected {
  type: "collected";
  seat: number;
  cards: {
    [k: string]: number;
  };
}
export interface ConfirmTrade {
  type: "confirmTrade";
  partner: number;
}
export interface CounterTrade {
  type: "counterTrade";
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface DeclineTrade {
  type: "declineTrade";
}
export interface Discard {
  type: "discard";
  cards: {
    [k: string]: number;
  };
}
export interface Discarded {
  type: "discarded";
  seat: number;
  cards: {
    [k: string]: number;
  };
}
export interface EndTurn {
  type: "endTurn";
}
/**
 * The last event of every game. `games.play` adds it; rules never do.
 */
export interface GameOver {
  type: "gameOver";
  result: Result;
}
/**
 * How a game ended. The `reason` is a key of `Game.endings`, or one that the table gives, such as
 * `resign`.
 */
export interface Result {
  reason: string;
  standings: Standing[];
}
/**
 * One seat's place in a result.
 */
export interface Standing {
  seat: number;
  rank: number;
}
export interface Legal {
  actions: string[];
  roads: string[];
  settlements: number[];
  cities: number[];
  robber: {
    [k: string]: number[];
  };
  discard: number;
  partners: number[];
}
export interface Monopolised {
  type: "monopolised";
  seat: number;
  resource: string;
  taken: number[];
}
export interface MoveRobber {
  type: "moveRobber";
  hex: string;
  victim?: number | null;
}
export interface OfferClosed {
  type: "offerClosed";
  seat: number;
  reason: "declined" | "cancelled";
}
export interface OfferTrade {
  type: "offerTrade";
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface Offered {
  type: "offered";
  seat: number;
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface OwnCards {
  hand: {
    [k: string]: number;
  };
  development: {
    [k: string]: number;
  };
  boughtThisTurn: {
    [k: string]: number;
  };
  rates: {
    [k: string]: number;
  };
  points: number;
}
export interface PlayKnight {
  type: "playKnight";
}
export interface PlayMonopoly {
  type: "playMonopoly";
  resource: string;
}
export interface PlayPlenty {
  type: "playPlenty";
  cards: {
    [k: string]: number;
  };
}
export interface PlayRoadBuilding {
  type: "playRoadBuilding";
}
export interface Player {
  points: number;
  pointCards: number | null;
  handCount: number;
  developmentCount: number;
  knights: number;
  roadLength: number;
  settlements: number[];
  cities: number[];
  roads: string[];
}
export interface RoadBuilt {
  type: "roadBuilt";
  seat: number;
  edge: string;
}
export interface RobberMoved {
  type: "robberMoved";
  seat: number;
  hex: string;
  terrain: string;
  number: number | null;
}
export interface Roll {
  type: "roll";
}
export interface Rolled {
  type: "rolled";
  seat: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  dice: [number, number];
}
export interface SettlementBuilt {
  type: "settlementBuilt";
  seat: number;
  corner: number;
}
export interface Shortage {
  type: "shortage";
  resource: string;
}
export interface Started {
  type: "started";
  first: number;
}
export interface Stole {
  type: "stole";
  seat: number;
  victim: number;
  resource: string | null;
}
export interface Traded {
  type: "traded";
  seat: number;
  partner: number | null;
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface TurnEnded {
  type: "turnEnded";
  seat: number;
}
export interface VisibleAnswer {
  seat: number;
  answer: "waiting" | "accept" | "decline" | "counter";
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
}
export interface VisibleOffer {
  give: {
    [k: string]: number;
  };
  get: {
    [k: string]: number;
  };
  answers: VisibleAnswer[];
}
export interface State {
  phase:
    | (
        | "setupSettlement"
        | "setupRoad"
        | "roll"
        | "discard"
        | "robber"
        | "main"
        | "freeRoad"
        | "answer"
        | "confirm"
      )
    | "over";
  turn: number;
  turnNumber: number;
  dice: [number, number] | null;
  terrain: {
    [k: string]: string;
  };
  numbers: {
    [k: string]: number;
  };
  ports: {
    [k: string]: string;
  };
  robber: string;
  lastBuilt: number | string | null;
  players: Player[];
  longestRoad: number | null;
  largestArmy: number | null;
  bank: {
    [k: string]: number;
  };
  deckCount: number;
  cardPlayed: boolean;
  freeRoads: number;
  discards: number[];
  offer: VisibleOffer | null;
  offersLeft: number;
  lastRefused: (number | null)[];
  mine: OwnCards | null;
}
