package swlab.feature.code.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.lane.Listing;
import swlab.engine.lane.program.PlainProgram;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioReader;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.Verdict;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.recording.Recording;

@Tag("process")
class PlainProgramTest {
    @ParameterizedTest
    @CsvSource({
        "two-stack,sum,RIGHT",
        "two-stack,max,RIGHT",
        "two-stack,min,RIGHT",
        "deque,max,RIGHT",
        "deque,min,RIGHT",
        "running,sum,WRONG"
    })
    void theJudgeTakesEachAsItStandsAndOnlyTheRunningTotalDrifts(
            String algorithm, String aggregation, Verdict verdict) {
        for (Language language : SampleSolution.runnable()) {
            assertThat(Judge.judge(submission(algorithm, aggregation, language)).verdict())
                    .as("%s", language)
                    .isEqualTo(verdict);
        }
    }

    /** The playground runs the library's class, so the program beside it must take the same way through its own lines. */
    @ParameterizedTest
    @CsvSource({
        "two-stack,sum,FLIP_MOVE",
        "two-stack,min,FLIP_RESET",
        "deque,max,DROP_BACK",
        "deque,min,DROP_FRONT",
        "running,sum,SUBTRACT"
    })
    void aLineIsLitAsOftenAsTheProgramRunsIt(String algorithm, String aggregation, String step) {
        Playback playback = Playback.open(ScenarioReader.read(
                "algorithms %s\naggregation %s\nwindow 9\npush 1 3 3\npop\npush 2 5\npop\npop\npush 1"
                        .formatted(algorithm, aggregation),
                "test"));
        for (Language language : SampleSolution.runnable()) {
            Listing listing = playback.frame(Position.START).listing(0, name(language));
            List<Integer> lit = new ArrayList<>();
            for (Position at = Position.START; !at.equals(playback.end()); ) {
                at = playback.next(at);
                List<Integer> lines = playback.frame(at).litLines(0, name(language), true);
                assertThat(lines).as("%s", at).isNotEmpty();
                lit.addAll(lines);
            }
            Submission code = submission(algorithm, aggregation, language);
            Recording run = Judge.record(
                    code, code.problem().parse("push 1, push 3, push 3, pop, push 2, push 5, pop, pop, push 1"));
            int line = listing.linesOf(step).get(0);
            long ran = IntStream.range(0, run.size())
                    .filter(at -> run.step(at).line() == line + 1)
                    .count();
            assertThat(ran).isPositive();
            assertThat(lit.stream().filter(each -> each == line).count()).isEqualTo(ran);
        }
    }

    @Test
    void otherAggregationsFallBackOnThePseudocodeAndTheLibrary() {
        var frame = Playback.open(ScenarioReader.read("aggregation mean\npush 1", "test"))
                .frame(Position.START);
        assertThat(frame.listing(0, PlainProgram.PYTHON)).isEqualTo(frame.listing(0, Listing.PSEUDOCODE));
        assertThat(frame.listing(0, PlainProgram.JAVA)).isEqualTo(frame.listing(0, Listing.JAVA));
    }

    private static Submission submission(String algorithm, String aggregation, Language language) {
        PlainProgram program = PlainProgram.of(algorithm, aggregation).orElseThrow();
        return new Submission(Problems.byId(program.problem()), language, program.source(name(language)));
    }

    private static String name(Language language) {
        return language == Language.JAVA ? PlainProgram.JAVA : PlainProgram.PYTHON;
    }
}
