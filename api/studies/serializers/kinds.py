"""The request for each kind of study."""

from api.studies.serializers import inputs, set_inputs

INPUTS: dict[str, type[inputs.StudyInput]] = {
    "matchup": inputs.NewMatchupStudy,
    "gauntlet": inputs.NewGauntletStudy,
    "grid": inputs.NewGridStudy,
    "compare": inputs.NewCompareStudy,
    "tune": inputs.NewTuneStudy,
    "balance": set_inputs.NewBalanceStudy,
    "what_if": set_inputs.NewWhatIfStudy,
    "build": set_inputs.NewBuildStudy,
}
