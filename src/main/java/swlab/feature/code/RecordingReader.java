package swlab.feature.code;

import java.util.List;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.HeapObject;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;
import swlab.feature.code.recording.StepLog;
import swlab.feature.code.wire.WireMessage;

/** Turns the steps that a child reports into a recording. */
final class RecordingReader {
    private final StepLog log = new StepLog();
    private RecordedStep.Event event = RecordedStep.Event.LINE;
    private int call = -1;
    private int nextLine = 1;

    private RecordingReader() {}

    static Recording record(LoadedCode code, Problem problem, ProblemInput input) {
        RecordingReader reader = new RecordingReader();
        TestRun run = code.record(input, reader::read);
        Recording.Ending ending = switch (run.end().verdict) {
            case CRASHED -> Recording.Ending.CRASHED;
            case STOPPED -> Recording.Ending.STOPPED;
            default -> Recording.Ending.FINISHED;
        };
        // A child that is killed cannot report its last step.
        if (ending != Recording.Ending.FINISHED && reader.event != RecordedStep.Event.FAIL) {
            reader.log.step(run.line() > 0 ? run.line() : reader.nextLine, RecordedStep.Event.FAIL, reader.call, null);
        } else if (reader.log.size() == 0) {
            reader.log.step(Math.max(1, run.busiestLine()), RecordedStep.Event.RETURN, reader.call, null);
        }
        return new Recording(problem, input, reader.log, run.got(), ending, run.reason());
    }

    private void read(WireMessage message) {
        for (List<?> made : message.rows("new")) {
            log.declare((Integer) made.get(0), HeapObject.Kind.valueOf((String) made.get(1)), (String) made.get(2));
        }
        for (List<?> set : message.rows("set")) {
            log.change((Integer) set.get(0), (Integer) set.get(1), (Integer) set.get(2), TestRun.data((List<?>)
                    set.get(3)));
        }
        log.print(message.text("printed"));
        List<?> step = message.list("step");
        event = RecordedStep.Event.valueOf((String) step.get(1));
        call = (Integer) step.get(2);
        nextLine = (Integer) step.get(3);
        Object returned = message.get("returned");
        log.step((Integer) step.get(0), event, call, returned == null ? null : TestRun.datum(returned));
    }
}
