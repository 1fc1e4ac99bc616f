package swlab.engine.playback;

import swlab.engine.lane.CountingAggregation;
import swlab.window.Trace;

/** Hears the steps of one operation and writes them down, with those combines that are to be kept. */
final class Recorder<A> implements Trace.Listener {
    private final CountingAggregation<A> meter;
    private final Events<A> events;
    private final long start;
    private int workBefore;
    private boolean keeping = true;

    Recorder(CountingAggregation<A> meter, Events<A> events) {
        this.meter = meter;
        this.events = events;
        this.start = meter.work();
        meter.setRecording(true);
    }

    @Override
    public void on(Enum<?> step, int detail) {
        int work = (int) (meter.work() - start);
        CountingAggregation.Call<A> call = keeping ? meter.takeCall() : null;
        if (call != null) {
            events.keep(call, workBefore);
        }
        events.add(step, detail, work);
        workBefore = work;
        if (keeping != events.keepsCallAfter(work)) {
            keeping = !keeping;
            meter.setRecording(keeping);
        }
    }
}
