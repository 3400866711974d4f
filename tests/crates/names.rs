//! Every public name of release 0.1.0. This compiles only while they all do.
//! A method with a type parameter cannot be named without being called, and is not here.
#![allow(deprecated, unused_imports)]

use {
    paperwind_core as core, paperwind_paint as paint, paperwind_press as press, paperwind_scenes as scenes,
    paperwind_site as site, paperwind_things as things, paperwind_writers as writers,
};

macro_rules! items {
    ($($($module:ident)::+ => $($name:ident)*;)*) => {
        $(const _: () = { use self::$($module)::+ as module; use module::{$($name),*}; };)*
    };
}

macro_rules! members {
    ($($owner:ty => $($name:ident)*;)*) => { $(const _: fn() = || { $(_ = &<$owner>::$name;)* };)* };
}

macro_rules! fields {
    ($($owner:ty => $($name:ident)*;)*) => { $(const _: fn(&$owner) = |owner| { $(_ = &owner.$name;)* };)* };
}

items! {
    core => Air Bounds DT Digest Field Page Random TICK_RATE Vec2 kept_per_tick vec2;
    core::air => Air CELL DECAY_RATE DRAUGHT_CAP FULL_UPDRAUGHT GAUSS_SEIDEL_SWEEPS Projection SLEEP_BELOW
        Solver WARMTH_FADE_RATE Wind cells_in_disc;
    core::gas => Gas GasKind GasTraits Ledger;
    core::multigrid => COARSEST_SWEEPS Multigrid WEIGHT_AFTER WEIGHT_BEFORE screening;
    core::sph => Basin COURANT Cells Disc GRAVITY Hand Kernel MOST_OBSTACLES Particle Physics SPACING
        SPEED_CAP Search stack;
    core::tank => Advection COOLING_RATE Dye Edge Edges Heat Ink Physics SOR_WEIGHT SPEED_CAP Solver Stuff
        Tank diffusion_number substep_rate;
    paint => Bitmap Canvas Colour Finder Paint Painter Path Region Segment View legend paint_tool;
    paint::family => air boxes checks particles sandbox world;
    scenes => DEFAULT_SEED ENGINE_VERSION Input Progress Run Scene Settings Setup Spec;
    scenes::catalogue => Builder FAMILIES SPECS build family_of find;
    scenes::catalogue::air => SPECS build;
    scenes::catalogue::boxes => SPECS build;
    scenes::catalogue::checks => SPECS build;
    scenes::catalogue::particles => SPECS build;
    scenes::catalogue::sandbox => SPECS build;
    scenes::catalogue::world => SPECS build;
    scenes::facts => Fact all;
    scenes::number => brief fixed parse significant;
    scenes::parts => Drag Fingers History Motes Recent rainbow stroke;
    scenes::parts::sliders => ADVECTION BUOYANCY_UNIT CONFINEMENT_UNIT FADE READOUTS SPREAD_UNIT
        VISCOSITY_UNIT WIDTHS advection apply buoyancy confinement dye_zoom readouts viscosity;
    scenes::plot => Axis Guide Ink Mark Plot Series;
    scenes::protocol => Command Job JobNotice Notice Report Slot Snapshot;
    scenes::query => Controls LONGEST_QUESTION MOST_BYTES MOST_TICKS Problem Query decimal excerpt;
    scenes::recording => Event MOST_EVENTS Recording run_header run_row;
    scenes::scenes::basin => DEFAULT_PARTICLES MOST_BRUTE SCALE SIZE SOUND_SPEED SPEC Splash VISCOSITY_UNIT
        dam has_blown_up;
    scenes::scenes::chain => Chain GAP PUDDLE SPECS STRIP;
    scenes::scenes::checks::cavity => Cavity SPEC;
    scenes::scenes::checks::cylinder => CENTRE CHANNEL Cylinder SHOWN SPEC;
    scenes::scenes::checks::dam_break => ALIGNED_AT DamBreak SCALE SPEC;
    scenes::scenes::checks::gas_pool => GasPool SPEC;
    scenes::scenes::checks::heated_cavity => HeatedCavity SPEC;
    scenes::scenes::checks::published => BOTELLA DE_VAHL_DAVIS DFG_SHEDDING DFG_STEADY GHIA_U GHIA_V
        MARTIN_MOYCE Published;
    scenes::scenes::checks::taylor_green => SPEC TaylorGreen;
    scenes::scenes::co2 => Co2 SPEC;
    scenes::scenes::compare => Comparison GAP SIDE SPECS;
    scenes::scenes::counting_sort => CELL CELLS COLUMNS CountingSort GRID LIST PARTICLES SLOT SPEC TALLIES
        TALLY_STRIDE;
    scenes::scenes::fan => Fan HEAPS SPEC SWEEP_SPEED Tool;
    scenes::scenes::football => Football SPEC WICK;
    scenes::scenes::grip => GripRace SPEC START_LINE STYLES lane_y;
    scenes::scenes::kernels => RADIUS ROWS SPEC Squeeze;
    scenes::scenes::ladder => Ladder SPEC;
    scenes::scenes::letters => GRID Letters SPEC;
    scenes::scenes::multigrid => GAP PANEL Race SPEC;
    scenes::scenes::playground => ERASER_RADIUS MOST_UNDOS Overlay Playground SPEC TOOL_COUNT Tool
        parse_layout tool;
    scenes::scenes::push_back => MirrorTest PushBack SPEC;
    scenes::scenes::search_block => CELL SPEC SearchBlock Standing;
    scenes::scenes::smoke => SPEC Smoke default_sweeps;
    scenes::scenes::stir => SPEC Stir;
    scenes::scenes::tank => AUTO_GRIDS Drawing HEIGHT MOST_SOURCES SOURCE_GAIN SPEC Sandbox Source;
    scenes::scenes::tank::presets => CYLINDER_RADIUS LID_TICKS NAMES Preset TUNNEL_SPEED;
    scenes::scenes::tick => SPEC Stage Tick;
    scenes::share => MARK MOST_BYTES Shared plain_text;
    scenes::sheet => Sheet csv_writer;
    scenes::spec => Ceiling ColourMap ColourScale Key Kind LENGTH Label MOST_LETTERS Param Range Readout
        SPEED Spec is_drawable;
    scenes::sweep => DEFAULT_STEPS MOST_STEPS Sweep full_range sweepable;
    scenes::tables => Cell Column Digits Rows Runs TABLES Table TableSpec find;
    scenes::tables::basin => COST PAIRS STABILITY TIME falling_dam;
    scenes::tables::leftover => TABLE push pushed_box;
    scenes::tables::lift_off => CONSTANTS TABLE;
    scenes::tables::multigrid => HEIGHT JACOBI_WEIGHT TABLE TestField V_CYCLES WIDTH;
    scenes::world => Body Food Item Kind Layout MOST_ITEMS Placement SKIPPED_DAYS World;
    things => Bit BitKind Blob Candle Grip Liquid LiquidKind Mould Paper Particle Particles Powder
        PowderKind Room Sticker Threshold thresholds;
    things::bits => Bit BitKind IGNITES_AT LIFT_FACTOR;
    things::candle => BLOW_OUT CHOKE_DEPTH Candle FLAME_HEIGHT Flame;
    things::creatures => FAINTEST_SCENT Fly Pigeon Puppy TURNS_UPWIND_ABOVE;
    things::creatures::fly => Fly Mood STARTLES_ABOVE TAKES_OFF_ABOVE;
    things::creatures::pigeon => BRACES_UP_TO Pigeon;
    things::creatures::puppy => MUZZLE Puppy SIGHT;
    things::liquid => CELL DRYING DRYING_BY_WARMTH FOAMS_ABOVE Liquid LiquidKind SOAKED;
    things::mould => DAYS_TO_RIPEN Mould SHEDS_ABOVE;
    things::paper => BLOW_OUT BURN_SECONDS Blaze CELL CHOKE_DEPTH FANNED_ABOVE Paper SHELTER;
    things::particles => Grip Particle Particles;
    things::powder => CELL Census HELD Powder PowderKind SAND_LIFT_OFF Speck;
    things::room => AIRED ENDURED Room TOO_MUCH;
    things::sticker => EDGE_LIFTS Sticker;
    writers => Breeze Burst Fizz Heat Jet Mover SpeedScale;
    writers::jet => EASE Jet RADIUS SWIRL gust_share;
    writers::mover => Mover REACH SLOWEST;
    writers::smell => FLOOR RADIUS give_off;
    writers::vacuum => NOZZLE REACH SPEED suck;
    site => render start;
    site::browser => Size after closest copy effect has_simd listen media object property select_all
        select_within watch_size watch_visibility when_mounted when_settled;
    site::chart => Key PRECISION draw draw_poster fresh_figure paint_poster poster_size;
    site::page => Block Card ChartBlock DATA_ID DemoBlock Figure Layout Link Page Scripts Still;
    site::theme => Theme theme_button;
    press => Route Site data_files write;
    press::computed => key read renew slow_tables;
    press::results => Ending Portrait ending first_tick palette portrait tables;
    press::still => jpeg palette;
}

members! {
    core::Air => new with_cell step carry push_back page cell wind wind_at winds_at fastest_wind wind_bound
        mean_wind spreading_at warmth warmth_at warmth_felt updraught_at is_asleep is_at_rest gas gas_at
        projection solver set_projection calm stir emit hold_gas drain_gases warm digest;
    core::Bounds => include grown cells;
    core::Digest => count flag numbers points hex;
    core::Field => new width height clear copy_from row row_mut cells neighbours nearest sum peak norm
        error_from sample digest;
    core::Page => STANDARD CELL_MM new size centre contains clamp keep_in_sight cover_scale grid;
    core::Random => new fork unit between chance direction in_disc;
    core::Vec2 => ZERO from_angle dot length distance unit perp capped toward topped_up settled;
    paint::Bitmap => size pixels take_changed inked;
    paint::Colour => faded mixed bytes css;
    paint::Paint => Solid;
    paint::Painter => new paint;
    paint::Path => segments;
    paint::Segment => Move Line Cubic Close;
    paint::View => new;
    scenes::Input => Set Action Hold Release Touch Coarsen Hover;
    scenes::Run => new recorded renew pinned_settings recording of spec settings tick scene step run_to
        is_over finished finish share_done restart load_drawing set_text apply readout hash;
    scenes::Settings => to_setup defaults spec values set text set_text to_query;
    scenes::Setup => settings;
    scenes::Spec => PLAIN param_index readout_index range_text;
    things::Bit => new is_burning is_at_rest step digest;
    things::BitKind => Feather Confetti Leaf ALL name slides_above lifts_above;
    things::Blob => round ragged;
    things::Candle => new flame is_lit wind depth lean hot_spot smoulder smoke is_at_rest light step digest;
    things::Grip => Dust Smoke Flame Drop ALL name rate per_tick;
    things::Liquid => new kind depth foam bounds cells dried_share revision is_settled wets pour mop step
        digest;
    things::LiquidKind => Water SoapyWater RunnyPaint ThickPaint moves_above;
    things::Mould => RIPE shake pass_days step digest;
    things::Paper => new blazes damage revision burnt ignite mend set_cut digest;
    things::Particle => at_rest progress;
    things::Particles => new grip all is_empty room add clear step digest;
    things::Powder => new kind shape depth flying pour remove step census moved digest;
    things::PowderKind => Cornflour Flour Pepper Salt IronFilings Sand Yeast ALL name grain_size lift_off;
    things::Room => level cleared is_evacuated step digest;
    things::Sticker => step digest;
    writers::Breeze => blow waft;
    writers::Burst => SLAP PAT HAMMER BOUNCE FLAP strike;
    writers::Fizz => YIELD RADIUS RATE reacting react digest;
    writers::Heat => CUP IRON WIRE DRYER candle fire warm;
    writers::Jet => FAN dryer blow;
    writers::Mover => BALL TRUCK PUPPY hand flow pass;
    writers::SpeedScale => Screen Real;
    core::air::Projection => STANDARD screening;
    core::air::Solver => Multigrid GaussSeidel run;
    core::air::Wind => new shape get set clear sample sample_four fastest mean_speed divergence;
    core::gas::Gas => new depth is_empty worked_cells volume ledger emit hold drain step;
    core::gas::GasKind => Smoke CarbonDioxide Chlorine Sweet Foul Sour Sharp Spores ALL traits;
    core::multigrid::Multigrid => new set_screening levels divergence divergence_mut pressure work restart
        solve v_cycle jacobi gauss_seidel converge;
    core::sph::Basin => new set_search step substeps_for substep count radius particles candidates
        neighbours pairs compression energy fastest digest;
    core::sph::Cells => new candidates;
    core::sph::Kernel => Poly6 Spiky Viscosity ALL value steepness;
    core::sph::Search => Hash Brute;
    core::tank::Advection => SemiLagrangian MacCormack Central Explicit;
    core::tank::Dye => shape texels at mean;
    core::tank::Edge => Slip NoSlip Inflow Channel Outflow;
    core::tank::Heat => temperature_in nusselt;
    core::tank::Ink => density step;
    core::tank::Physics => IDEAL;
    core::tank::Solver => MULTIGRID sor;
    core::tank::Tank => force_on_walls push spray new step step_flow heat_walls heat project shape dye
        is_wall slide_lid velocity_at carried velocity_in pressure_in curl_in divergence_in energy fastest
        digest;
    scenes::parts::Drag => resting_at place target velocity is_held point glide_to step digest;
    scenes::parts::Fingers => touch is_down is_any_down digest;
    scenes::parts::History<1> => new now restart points time_axis;
    scenes::parts::Motes => new everywhere all is_empty shed top_up step digest;
    scenes::parts::Recent<()> => new push pop iter last_mut clear;
    scenes::plot::Axis => linear log;
    scenes::plot::Ink => Text Muted Rule Wind Flame Gas Flour Salt Sand Smoke Red Blue ALL name;
    scenes::plot::Mark => Solid Dashed Dotted Thin Band Discs Rings Hoops Crosses;
    scenes::plot::Plot => new with_dots;
    scenes::plot::Series => heights;
    scenes::protocol::Command => Visible PlayOrPause Step Reset Input Text Drawing Adapt Ping Recall Replay
        Seek;
    scenes::protocol::Job => Table Replay Hashes Timings;
    scenes::protocol::JobNotice => Ready Progress Done;
    scenes::protocol::Notice => Ready Report Snapshot;
    scenes::query::Controls => Show Lock Hide ALL name;
    scenes::query::Query => of spell parse parse_strictly;
    scenes::recording::Event => Set Action Touch Drawing;
    scenes::recording::Recording => act_on replay;
    scenes::share::Shared => new pack unpack from_stored_bytes;
    scenes::sheet::Sheet => to_csv from_csv;
    scenes::spec::ColourMap => Divergence Gas Amount Water;
    scenes::spec::Key => Action Set Next Up Down change;
    scenes::spec::Kind => Number Choice Switch Text;
    scenes::spec::Param => read number choice switch text off as_palette restarting allows range_text spell
        unit;
    scenes::spec::Range => new or;
    scenes::spec::Readout => new count speed flame announced in_ink show;
    scenes::sweep::Sweep => plan run;
    scenes::tables::Cell => Number Count Text number;
    scenes::tables::Column => show;
    scenes::tables::Digits => Decimals Significant Words;
    scenes::tables::Rows => Quick Measured Runs;
    scenes::tables::Runs => rows;
    scenes::tables::Table => from_sheet plot to_sheet to_csv;
    scenes::tables::TableSpec => compute compute_with slow_runs;
    scenes::world::Body => Plain Candle Fizz Bits Sticker Fly Puppy Pigeon Mould;
    scenes::world::Food => Banana PeanutButter Cheese Lemon Onion smell;
    scenes::world::Item => kind start bits swing;
    scenes::world::Kind => Fan Dryer Vacuum Slap Hammer Ball BouncingBall Truck Candle Fire Cut Cup Iron
        Wire Soda Bleach Bits Sticker Powder Liquid Fly Puppy Pigeon Food Bread MouldyBread ALL radius
        is_poured beat has_switch;
    scenes::world::Placement => new switched;
    scenes::world::World => add remove item carry put_down tap wipe layout arrange new step write read
        skip_days is_skipping all is_at_rest digest;
    things::candle::Flame => Lit BlownOut Choked;
    things::creatures::Fly => new step digest;
    things::creatures::Pigeon => new height is_flying flaps step digest;
    things::creatures::Puppy => step digest;
    things::paper::Blaze => place;
    things::powder::Census => accounted;
    scenes::scenes::basin::Splash => new choice obstacles;
    scenes::scenes::chain::Chain => new;
    scenes::scenes::co2::Co2 => new;
    scenes::scenes::compare::Comparison => new;
    scenes::scenes::counting_sort::CountingSort => new cell_of tally progress;
    scenes::scenes::fan::Fan => new in_use;
    scenes::scenes::fan::Tool => Fan Dryer Hand Slap;
    scenes::scenes::football::Football => new;
    scenes::scenes::grip::GripRace => new;
    scenes::scenes::kernels::Squeeze => new force;
    scenes::scenes::ladder::Ladder => new;
    scenes::scenes::letters::Letters => new;
    scenes::scenes::multigrid::Race => new pressures grids on_finest;
    scenes::scenes::playground::Overlay => None Wind Warmth Gas;
    scenes::scenes::playground::Playground => new eraser;
    scenes::scenes::playground::Tool => Hand Erase Probe Place;
    scenes::scenes::push_back::MirrorTest => new differing_cells;
    scenes::scenes::push_back::PushBack => new;
    scenes::scenes::search_block::SearchBlock => new;
    scenes::scenes::search_block::Standing => Unseen Candidate Neighbour of;
    scenes::scenes::smoke::Smoke => new;
    scenes::scenes::stir::Stir => new;
    scenes::scenes::tank::Drawing => sources add_source remove_sources paint covers parse;
    scenes::scenes::tank::Sandbox => new choice aims;
    scenes::scenes::tick::Stage => Start Carry Divergence Pressure PushBack Write;
    scenes::scenes::tick::Tick => new winds divergence pressure;
    scenes::tables::multigrid::TestField => Jet Fan ALL name solver converged;
    things::creatures::fly::Mood => Sitting Startled Flying;
    scenes::scenes::checks::cavity::Cavity => new beside_published largest_gap;
    scenes::scenes::checks::cylinder::Cylinder => new published;
    scenes::scenes::checks::dam_break::DamBreak => new beside_published largest_gap;
    scenes::scenes::checks::gas_pool::GasPool => new exact_radius;
    scenes::scenes::checks::heated_cavity::HeatedCavity => new largest_gap;
    scenes::scenes::checks::published::Published => column points;
    scenes::scenes::checks::taylor_green::TaylorGreen => new time;
    scenes::scenes::tank::presets::Preset => InkJets WindTunnel SmokePlume LidStir VortexPair WallJet ALL
        edges drawing heat drive;
    site::browser::Size => pixels;
    site::page::Figure => of;
    site::page::Page => of_document to_letters;
    site::theme::Theme => is_dark watch;
    press::Site => load with_tables;
}

fields! {
    core::Air => tilt;
    core::Bounds => columns rows;
    core::Page => width height;
    core::Vec2 => x y;
    paint::Colour => rgb alpha;
    paint::Region => columns rows;
    paint::View => scale origin dark;
    scenes::Settings => seed;
    scenes::Setup => id;
    scenes::Spec => id page params readouts actions labels scale gesture keys is_multi_touch is_hoverable
        ceiling is_remembered still_tick end_tick;
    things::Bit => kind place height angle flutter warmth burnt;
    things::Candle => place;
    things::Mould => growth;
    things::Particle => place velocity age lifetime;
    things::Room => window_is_open wears_mask;
    things::Sticker => stuck peel;
    things::Threshold => wind what;
    writers::Breeze => velocity;
    writers::Burst => size force;
    writers::Fizz => place gas base vinegar;
    writers::Heat => radius warmth height;
    writers::Jet => gust is_hot;
    writers::Mover => radius share speed_cap;
    core::air::Projection => share reach solver;
    core::air::Wind => u v;
    core::gas::GasTraits => mixing slumping fade_rate slide;
    core::gas::Ledger => emitted leaked faded;
    core::sph::Basin => physics hand;
    core::sph::Disc => centre radius;
    core::sph::Hand => disc velocity;
    core::sph::Particle => place velocity density;
    core::sph::Physics => gravity sound_speed viscosity;
    core::tank::Heat => diffusivity buoyancy;
    core::tank::Physics => viscosity dye_spread fade_rate confinement buoyancy advection solver;
    core::tank::Tank => physics;
    scenes::facts::Fact => name value formula;
    scenes::plot::Axis => label min max log;
    scenes::plot::Guide => label ink at;
    scenes::plot::Plot => x y series levels moments rows bars has_dots;
    scenes::plot::Series => name ink mark points;
    scenes::protocol::Report => tick hash readouts message plots;
    scenes::protocol::Snapshot => setup drawing recording hash plots;
    scenes::query::Problem => cause fallback;
    scenes::query::Query => settings paused until controls question engine given problems;
    scenes::recording::Recording => setup events ticks;
    scenes::share::Shared => recording engine hash;
    scenes::sheet::Sheet => header rows;
    scenes::spec::Ceiling => param most when;
    scenes::spec::ColourScale => map low high;
    scenes::spec::Label => text place;
    scenes::spec::Param => name label kind default restarts is_palette;
    scenes::spec::Range => min max step unit beyond;
    scenes::spec::Readout => name label unit decimals words announced ink;
    scenes::sweep::Sweep => id query param from to steps;
    scenes::tables::Column => name unit digits;
    scenes::tables::Runs => demo queries sources;
    scenes::tables::Table => spec rows;
    scenes::tables::TableSpec => name title method columns rows;
    scenes::world::Item => id placement place body age is_held;
    scenes::world::Placement => kind home is_on;
    scenes::world::World => air items paper powders liquids room motes flames sparks steam hand breeze dryer
        palm;
    things::creatures::Fly => heading mood;
    things::creatures::Pigeon => heading bracing;
    things::creatures::Puppy => heading velocity is_eating;
    things::paper::Blaze => progress fanned_by company;
    things::powder::Census => poured on_page in_flight gone;
    things::powder::Speck => particle;
    scenes::scenes::basin::Splash => basin pointer;
    scenes::scenes::chain::Chain => worlds;
    scenes::scenes::co2::Co2 => air fizz candles hand recipe ticks_since_pour;
    scenes::scenes::compare::Comparison => tanks;
    scenes::scenes::counting_sort::CountingSort => places slots;
    scenes::scenes::fan::Fan => air powders candles motes aim since_slap;
    scenes::scenes::football::Football => air candle motes ball rolled gap;
    scenes::scenes::grip::GripRace => air lanes air_travel;
    scenes::scenes::kernels::Squeeze => gaps;
    scenes::scenes::ladder::Ladder => world;
    scenes::scenes::letters::Letters => ink;
    scenes::scenes::multigrid::Race => truth shows_error;
    scenes::scenes::playground::Playground => world overlay probe;
    scenes::scenes::push_back::PushBack => air fan divergence;
    scenes::scenes::search_block::SearchBlock => others place;
    scenes::scenes::smoke::Smoke => tank;
    scenes::scenes::stir::Stir => air motes;
    scenes::scenes::tank::Sandbox => tank drawing probe tracers;
    scenes::scenes::tank::Source => place velocity hue;
    scenes::scenes::tick::Tick => cell fan stage shown_for;
    scenes::scenes::checks::cavity::Cavity => tank lid time;
    scenes::scenes::checks::cylinder::Cylinder => tank speed;
    scenes::scenes::checks::dam_break::DamBreak => basin front;
    scenes::scenes::checks::gas_pool::GasPool => gas cell;
    scenes::scenes::checks::heated_cavity::HeatedCavity => tank;
    scenes::scenes::checks::taylor_green::TaylorGreen => tank speed;
    site::page::Page => blocks chapter chapters kicker layout root scripts summary title;
    press::Route => cover page path;
    press::Site => routes;
    press::results::Ending => hash readouts tick;
    press::results::Portrait => jpegs plots;
}
