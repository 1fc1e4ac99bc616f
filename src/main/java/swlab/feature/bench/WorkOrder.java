package swlab.feature.bench;

import java.util.List;

/** What a child JVM is to do: count some contenders of a plan, and perhaps time them. */
record WorkOrder(Plan plan, List<Contender> contenders, boolean timed, String language) {}
