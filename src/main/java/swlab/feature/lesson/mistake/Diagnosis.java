package swlab.feature.lesson.mistake;

import java.util.List;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioReader;
import swlab.feature.lesson.query.PageRun;

/**
 * A mistake that explains a wrong answer.
 *
 * @param parting the first step at which the learner's way and the algorithm's differ
 * @param fromStart whether making the mistake all through the page's run gives the answer, too
 */
public record Diagnosis(Mistake mistake, Position parting, boolean fromStart) {
    /**
     * The learner's version beside the right one, standing just before they part. While the question is open it runs on
     * other values, because the page's own would give the answer away.
     */
    public PageRun comparison(Playback page, boolean answerIsKnown) {
        if (answerIsKnown && fromStart && mistake.changesCode()) {
            List<String> lanes = List.of(mistake.algorithmId(), mistake.original());
            return new PageRun(
                    Playback.open(page.scenario().withAlgorithms(lanes)), Position.after(parting.operation() - 1));
        }
        Playback example = Playback.open(ScenarioReader.read(mistake.example(), mistake.id()));
        return new PageRun(example, Position.after(1));
    }
}
