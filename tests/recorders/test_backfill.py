"""What tests/integration demands of an SQLite recorder, demanded of the others."""

from tests.integration.test_backfill import (  # noqa: F401
    test_a_backfill_that_resumes_misses_no_row_within_the_sidecars_rounding,
    test_an_unknown_schema_is_read_as_plain_history,
    test_rows_of_one_instant_are_not_lost_between_pages,
    test_rows_that_the_recorder_has_not_committed_yet_are_read_too,
    test_the_time_after_a_crash_is_not_taken_for_covered,
)
from tests.integration.test_later_statistics import (  # noqa: F401
    next_check,
    short_pages,
    test_changes_that_leave_the_ends_alone_are_found_in_turn,
    test_imported_and_converted_statistics_are_sent_again,
)
from tests.integration.test_statistics import (  # noqa: F401
    test_hours_since_the_oldest_recorded_state_take_no_statistics,
    test_old_statistics_answer_on_the_first_day_and_are_sent_once,
)
