def found(user, wall_time):
    user.clock.set(wall_time)
    pairs = user.hub.each_agent(lambda agent, context: agent.findings(context))
    return {each.kind: each for agent, each in pairs if agent.name == "calendar"}


def test_the_brief_lists_the_days_plans_in_the_morning(talk, add):
    user = talk()
    add(user, "review", "2027-03-11T14:00")
    add(user, "taxes", "2027-03-10", kind="todo")
    add(user, "pills", "2027-03-11T20:00", kind="reminder", rrule="FREQ=DAILY")
    assert found(user, "2027-03-11T08:00")["brief"].text == "14:00 · review\n1 todo is overdue"
    assert found(user, "2027-03-11T12:00") == found(user, "2027-03-12T08:00") == {}


def test_a_clash_is_told_from_the_day_before_and_two_repeats_are_one_fact(talk, add):
    user = talk()
    add(user, "choir", "2027-03-13T19:00", rrule="FREQ=WEEKLY")
    add(user, "chess", "2027-03-13T19:30", rrule="FREQ=WEEKLY")
    assert found(user, "2027-03-11T13:00") == found(user, "2027-03-13T20:00") == {}
    first, second = (found(user, f"2027-03-{day}T13:00")["conflict"] for day in (12, 19))
    assert "“chess” clashes with “choir”" in first.text
    assert first.fact == second.fact


def test_three_late_working_days_count_across_a_weekend_and_evenings_out_do_not(talk, add):
    user = talk("zh")
    add(user, "看电影", "2027-03-10T20:00")
    add(
        user,
        "加班",
        "2027-03-11T19:00",
        end="2027-03-11T22:00",
        rrule="FREQ=WEEKLY;BYDAY=TH,FR,MO,TU;COUNT=4",
    )
    assert found(user, "2027-03-15T13:00") == {}
    third, fourth = (found(user, f"2027-03-{day}T13:00")["late_days"] for day in (16, 17))
    assert "连续 3 个工作日" in third.text
    assert third.fact == fourth.fact
