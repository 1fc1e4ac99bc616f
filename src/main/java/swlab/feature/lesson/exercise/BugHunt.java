package swlab.feature.lesson.exercise;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Breakdown;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.scenario.Operation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.mistake.Diagnoser;
import swlab.feature.lesson.query.PageRun;

/** "Catch the bug": runs a faulty version on the learner's input, and shows it beside the right algorithm. */
final class BugHunt {
    private static final Messages TEXT = Messages.of(BugHunt.class);

    private BugHunt() {}

    static Feedback judge(Playback tried, Mistake mistake) {
        List<Feedback> verdicts = mistake.forms().stream()
                .filter(form -> Diagnoser.canBeMade(form, tried, 0))
                .map(form -> judgeForm(tried, form))
                .toList();
        if (verdicts.isEmpty()) {
            throw new BadInput(impossible(mistake, tried));
        }
        return verdicts.stream().filter(Feedback::right).findFirst().orElse(verdicts.get(0));
    }

    static boolean isPossible(Mistake mistake, Playback playback) {
        return IntStream.range(0, playback.runs().size())
                .anyMatch(lane -> mistake.forms().stream().anyMatch(form -> Diagnoser.canBeMade(form, playback, lane)));
    }

    static String impossible(Mistake mistake, Playback playback) {
        return TEXT.get(
                "impossible",
                mistake.id(),
                String.join(", ", playback.scenario().algorithms()));
    }

    private static Feedback judgeForm(Playback tried, Mistake mistake) {
        List<String> lanes = List.of(
                mistake.algorithmId(),
                tried.runs().get(0).algorithm().original().id());
        Playback both = Playback.open(tried.scenario().withAlgorithms(lanes));
        Run<?> faulty = both.runs().get(0);
        Breakdown<?> breakdown = faulty.breakdown();
        int number = faulty.firstWrong();
        Operation wrong = number == 0 ? null : both.operations().get(number);
        if (wrong != null && !wrong.automatic()) {
            String text = TEXT.get(
                    "break.caught." + wrong.verb(),
                    AggregateFormatter.brief(wrong.element()),
                    AggregateFormatter.result(
                            both.frame(Position.after(number)).lanes().get(0).result()),
                    AggregateFormatter.result(PageRun.truth(both, number)));
            return shown(true, text, both, number);
        }
        if (breakdown != null) {
            return shown(true, TEXT.get("break.brokeDown"), both, breakdown.operation());
        }
        // A program gives one result for each slide, so nobody sees one that lies between the pop and the push.
        return wrong != null
                ? shown(false, TEXT.get("break.halfway"), both, number)
                : shown(
                        false,
                        TEXT.get("break.survived"),
                        both,
                        both.operations().count());
    }

    private static Feedback shown(boolean right, String text, Playback both, int operations) {
        return new Feedback(right, text, null, new PageRun(both, Position.after(operations)));
    }
}
