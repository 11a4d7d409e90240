package counters

// The search. Workers count locally and add in batches.
var (
	SearchNodes    = counter("search_nodes_total", "Positions visited by searches, leaves included.")
	SearchDepth    = histogram("search_depth", "Throws that each search looked ahead.", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
	SearchTTProbes = counter("search_tt_probes_total", "Look-ups in the transposition table.")
	SearchTTHits   = counter("search_tt_hits_total", "Look-ups that the transposition table answered.")
)

// Reading the tables.
var (
	TableProbes    = counter("table_probes_total", "Values read from the tables.")
	TableCacheHits = counter("table_cache_hits_total", "Values read from a chunk that was already decoded.")
)

// The solver.
var (
	SolvePositions     = counter("solve_positions_total", "Positions solved.")
	SolveSweeps        = counter("solve_sweeps_total", "Sweeps over a part.")
	SolveParts         = counter("solve_parts_total", "Parts solved and stored.")
	SolvePositionsLeft = gauge("solve_positions_left", "Positions that the running solve has yet to do.")
	SolvePartsLeft     = gauge("solve_parts_left", "Parts that the running solve has yet to do.")
)

// Training by self-play.
var (
	TrainGames      = counter("train_games_total", "Games of self-play.")
	TrainPositions  = counter("train_positions_total", "Positions of self-play whose moves were given targets.")
	TrainError      = gauge("train_error", "Recent mean distance between the network's winning chance and its target.")
	TrainPointsLost = gauge("train_points_lost", "Recent points lost a game by the network alone, against its targets.")
)

// The server.
var (
	HTTPRequests      = labelled("http_requests_total", "HTTP requests answered.", "route", "code")
	HTTPSeconds       = histogram("http_request_duration_seconds", "Time taken to answer an HTTP request.", doublings(0.0005, 14)...)
	OnlineTables      = gauge("online_tables", "Online tables that are open.")
	OnlineConnections = gauge("online_connections", "WebSocket connections that are open.")
	OnlineMoves       = counter("online_moves_total", "Moves made at online tables.")
)
