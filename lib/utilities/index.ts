export { calculate } from "./operations/calculate";
export { rollDice } from "./operations/roll-dice";
export { tellFortune } from "./operations/tell-fortune";
