/** Whether an address after `#/rain/` is one of the Journey's. */
export function isJourneyPlace(place: string): boolean {
  return /^(journey|review|practice|roots)(\/|$)/.test(place);
}

export function addressInJourney(place: string): string {
  return `#/rain/${place}`;
}
