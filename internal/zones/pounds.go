package zones

import (
	"slices"
	"strings"
)

// LiftsInPounds reports whether a zone is in the United States, its territories or Canada, where gyms are marked in pounds.
func LiftsInPounds(name string) bool {
	region, place, _ := strings.Cut(name, "/")
	place, _, _ = strings.Cut(place, "/")
	return region == "US" || region == "Canada" || slices.Contains(strings.Fields(poundPlaces[region]), place)
}

var poundPlaces = map[string]string{
	"America": `Adak Anchorage Boise Chicago Denver Detroit Indiana Indianapolis Juneau Kentucky Los_Angeles Louisville Menominee
		Metlakatla New_York Nome North_Dakota Phoenix Puerto_Rico Sitka St_Thomas Yakutat
		Atikokan Blanc-Sablon Cambridge_Bay Coral_Harbour Creston Dawson Dawson_Creek Edmonton Fort_Nelson Glace_Bay Goose_Bay Halifax
		Inuvik Iqaluit Moncton Montreal Rankin_Inlet Regina Resolute St_Johns Swift_Current Toronto Vancouver Whitehorse Winnipeg Yellowknife`,
	"Pacific": "Guam Honolulu Pago_Pago Saipan",
}
