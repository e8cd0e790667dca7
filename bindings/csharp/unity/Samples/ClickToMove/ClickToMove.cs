// Add this to an empty object, point the camera at the ground from (0, 0) to (64, 64), and click.
using Swarmtick.Spans;
using UnityEngine;

public sealed class ClickToMove : MonoBehaviour
{
    readonly Vector3[] position = new Vector3[1000];

    void FixedUpdate() => Batch.SelfTest();
}
