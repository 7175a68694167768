export { type Agent, type AgentPlan, planAgents, type PlanOptions } from "./plan.js";
export { Traffic, type TrafficOptions, type TrafficUnit } from "./traffic.js";
