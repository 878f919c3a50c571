//! The misunderstandings that have a name. A bank holds their words.

use std::fmt;

use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};

/// In commands, JSON and stored files, each is spelt in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeId {
    AllowsEqual,
    AreaNotReset,
    BlockedGoal,
    BlockedStart,
    BreadthFirst,
    BudgetOffByOne,
    CapturesEverything,
    CellOnlyState,
    CharAsNumber,
    CornerOnly,
    CountsBlanks,
    CountsCells,
    CountsItself,
    CountsMoves,
    CrossesColours,
    CrossesWater,
    DepthFirst,
    DepthNotArea,
    DfsMemo,
    DirectionOrder,
    EarlyExit,
    EdgeCellsOnly,
    EdgeOffByOne,
    ErasedMarkers,
    EveryLimit,
    EveryPath,
    ExtraDirection,
    ExtraMinute,
    FirstBranch,
    FollowArrows,
    GreedyWalk,
    IgnoresConnection,
    IgnoresFresh,
    IgnoresParity,
    IslandCountedTwice,
    LastStepOnly,
    KeepsCorrecting,
    LateFinish,
    LeftoverMarks,
    MarkedLate,
    MaxHeap,
    MaxNotMin,
    MiscountedStart,
    MisreadMarks,
    MissedEdge,
    MissedZero,
    MissingDirection,
    MissingNeighbour,
    MustBeSolvable,
    NeverRolls,
    NeverUnmarked,
    NeverWaits,
    NewCellUncounted,
    NoPruning,
    NoRequeue,
    NotInPlace,
    NoWater,
    OldColourLost,
    OldRule,
    OneReflection,
    OneSortedList,
    PartialReach,
    PastObstacle,
    ReadsOwnWrites,
    RepeatsCorners,
    RepeatsMiddle,
    RepeatsWord,
    ReservedValue,
    ReusesCell,
    RingBounds,
    RollsOverGoal,
    RowAndColumn,
    RowsAndColumns,
    SameColour,
    SameMinute,
    SearchBounds,
    SearchPerCell,
    SharedCorner,
    SharedRows,
    SharedSet,
    SharedVisited,
    SideNotArea,
    SignedDifference,
    SingleCell,
    SingleSource,
    SizeAsLabel,
    SkipsEdge,
    SkipsMiddle,
    SkipsRule,
    SkipsStart,
    StaleEntry,
    StaleValue,
    StateBetweenCalls,
    StopsAtWord,
    StrictSlope,
    StuckStart,
    SumNotMax,
    ThroughWalls,
    TwoIslandsOnly,
    TwoLoops,
    UnfinishedRegion,
    Uninitialised,
    VisitedAsWall,
    VisitedOnPush,
    WaitAfterMove,
    WaitsAtStart,
    WordByWord,
    WrapsAround,
    WrongBox,
    WrongCellArrow,
    WrongEnd,
    WrongFrontier,
    WrongParity,
    WrongRow,
    WrongSentinel,
    WrongSlope,
    WrongThreshold,
    WrongTurn,
    ZeroBorder,
    /// That of a trap, which is never reported.
    #[serde(skip_deserializing)]
    Unnamed,
}

impl MistakeId {
    pub fn parse(id: &str) -> Option<MistakeId> {
        MistakeId::deserialize(IntoDeserializer::<value::Error>::into_deserializer(id)).ok()
    }

    /// Whether it is the method as a whole that is wrong, so that no small edit can fix it.
    pub fn is_whole_method(self) -> bool {
        use MistakeId::*;
        matches!(
            self,
            TwoLoops
                | DfsMemo
                | DepthFirst
                | GreedyWalk
                | FollowArrows
                | RowAndColumn
                | EveryPath
                | IgnoresConnection
                | MustBeSolvable
                | OneSortedList
                | EveryLimit
                | KeepsCorrecting
                | SearchPerCell
                | WordByWord
        )
    }
}

impl fmt::Display for MistakeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
