// The slider on the heat map.
