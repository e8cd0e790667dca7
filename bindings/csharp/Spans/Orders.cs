namespace Swarmtick.Spans
{
    public enum OrderKind : uint
    {
        /// <summary>Go to the order's goal.</summary>
        Move = Swt.Move,
        /// <summary>Go to and fro between here and the goal. Queued, it joins the round.</summary>
        Patrol = Swt.Patrol,
        /// <summary>Keep within range of the order's target, until that agent is gone.</summary>
        Chase = Swt.Chase,
        /// <summary>Keep within range of the crowd's goal, until that is not finite.</summary>
        Follow = Swt.FollowGoal,
        /// <summary>Become idle.</summary>
        Stop = Swt.Stop,
        /// <summary>Stand, and give way to nobody.</summary>
        Hold = Swt.Hold,
    }

    /// <summary>For a move or a patrol to one goal.</summary>
    public enum Formation : uint
    {
        /// <summary>The group gathers round its goal.</summary>
        None = 0,
        /// <summary>The shape that the group has now.</summary>
        Keep = Swt.FormationKeep,
        /// <summary>Abreast.</summary>
        Line = Swt.FormationLine,
        /// <summary>In ranks and files.</summary>
        Box = Swt.FormationBox,
        /// <summary>One in front, and one more in each rank behind.</summary>
        Wedge = Swt.FormationWedge,
        /// <summary>The order's own slots.</summary>
        Slots = Swt.FormationSlots,
    }
}
